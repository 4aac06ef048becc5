#include "match_page.hpp"

#include "front/screens/widgets/page.hpp"
#include "game/words/figures.hpp"
#include "game/words/matches.hpp"
#include "library/unicode/utf8.hpp"
#include "library/unicode/width.hpp"
#include "standings.hpp"

namespace mines::screens {

namespace {

long long seconds_in(Millis time) {
    return std::max<long long>(1, std::chrono::ceil<std::chrono::seconds>(time).count());
}

/// Who has asked for a rematch, or whom the reader's request is waiting for.
std::string rematch_news(const Look& look, const Table& table, bool may_lose_seat) {
    const bool has_asked = table.you && table.players[*table.you].wants_rematch;
    std::vector<std::string> names;
    for (const Player& player : table.players) {
        if (player.kind == Player::Kind::person && player.wants_rematch != has_asked &&
            player.presence != Player::Presence::gone && names.size() < 3) {
            names.push_back(words::player_title(look.words, player, 12));
        }
    }
    return look.words.sentences(std::array{
        table.next_terms
            ? look.words("match.next_terms", words::terms_title(look.words, *table.next_terms))
            : "",
        names.empty() ? ""
                      : look.words(has_asked ? "match.rematch_awaits" : "match.rematch_asked",
                                   look.words.list(names)),
        may_lose_seat ? look.words("match.answer_soon", seconds_in(time_to_answer)) : ""});
}

/// For a few seconds.
std::optional<together::Cursor> pointed_cell(const MatchSeat& seat, Instant now) {
    const auto& pointed = seat.view().pointed();
    return pointed && now < pointed->second + std::chrono::seconds(4) && !seat.table().is_decided
               ? std::optional(pointed->first)
               : std::nullopt;
}

/// The verdict comes first, and is the one loud thing.
std::vector<Note> verdict_notes(const Look& look, const Table& table) {
    if (!table.is_decided) {
        return {};
    }
    const Role own =
        table.you && table.outcome_of(*table.you) == Outcome::won ? Role::good : Role::bad;
    const words::MatchResult verdict = words::match_result(look.words, table);
    Note note = note_of(
        std::vector{verdict.headline, verdict.reason, words::running_score(look.words, table)});
    note.parts[0][0].role = table.you ? own : Role::selected;
    return {note};
}

/// The one thing that most needs saying now.
Span latest_news(const Context& context, const MatchSeat& seat, bool is_roomy, Instant now) {
    const words::Words& words = context.look.words;
    const Table& table = seat.table();
    const Player* const me = seat.view().me();
    if (const std::optional<Fault>& fault = seat.session.fault()) {
        return {words.explain(*fault), table.is_decided ? Role::text : Role::warning};
    }
    if (seat.session.is_reconnecting()) {
        return {words(seat.session.is_host_missing() ? "match.host_missing" : "match.reconnecting"),
                Role::warning};
    }
    if (me != nullptr && me->frozen_until) {
        return {words("match.own_freeze", seconds_in(*me->frozen_until - seat.view().clock(now))),
                Role::bad};
    }
    if (const std::optional<Fault>& trouble = context.profile.saves.trouble()) {
        return {words("game.not_saving", words.explain(*trouble)), Role::warning};
    }
    if (!seat.live.idle.reason.empty() || !context.remark.empty()) {
        return {seat.live.idle.reason.empty() ? context.remark : seat.live.idle.reason};
    }
    if (table.is_decided) {
        const std::string rematch = rematch_news(context.look, table, seat.may_lose_seat());
        return {rematch.empty() && seat.is_playing() && is_roomy ? words("match.play_on")
                                                                 : rematch};
    }
    if (const std::optional<together::Cursor> pointed = pointed_cell(seat, now)) {
        return {words("match.points", words::seat_title(words, table, pointed->seat, 20),
                      words::cell_text(words, pointed->at)),
                Role::strong};
    }
    if (table.rules().lives && seat.latest_hit()) {
        return {words("match.hit", words::seat_title(words, table, *seat.latest_hit(), 20),
                      words.count("match.lives", table.lives())),
                Role::strong};
    }
    return {table.phase == Phase::countdown ? words("mode_about." + std::string(table.rules().name))
                                            : ""};
}

void offer_keys(BoardPage& page, const Context& context, const MatchSeat& seat) {
    const Look& look = context.look;
    const Player* const me = seat.view().me();
    const bool plays =
        seat.is_playing() || (me != nullptr && seat.table().phase == Phase::countdown);
    if (plays) {
        seat.live.offer_moves(page, Need::extra);
        if (seat.table().rules().shares_board) {
            page.tips.push_back(tip_for(look, "tip.point", Action::hint, Need::useful));
        }
    }
    if (seat.is_playing() && seat.table().is_decided) {
        page.tips.push_back(tip_for(look, "tip.stop", Action::pause));
    }
    if (me != nullptr && seat.table().is_decided && !me->wants_rematch && !seat.session.fault()) {
        page.tips.push_back(tip_for(look, "tip.rematch", Action::new_game));
    }
    if (seat.may_change_terms()) {
        page.tips.push_back(tip_for(look, "tip.other_terms", Action::odds, Need::useful));
    }
    if (seat.view().record()) {
        const bool has_own_boards = !seat.table().rules().shares_board;
        page.more_tips = {has_own_boards ? tip_for(look, "tip.side_by_side", Action::retry) : Tip(),
                          !has_own_boards || seat.view().takes_part()
                              ? tip_for(look, "tip.review", Action::review, Need::useful)
                              : Tip()};
    }
    page.last_tips = {tip_for(look, "tip.leave", Action::menu),
                      tip_for(look, "tip.help", Action::help, Need::useful)};
}

/// The standings get the rows that the words leave, so that the board never has to move.
void add_notes(BoardPage& page, const Look& look, const MatchSeat& seat, const Span& news,
               Point room, Instant now) {
    const Table& table = seat.table();
    const auto rows_of = [&](const std::vector<Note>& notes) {
        return static_cast<int>(note_lines(look, notes, room.x, 0).size());
    };
    const Note said = message_of(news.text, news.role);
    page.notes = verdict_notes(look, table);
    const int kept_for_news = std::max(rows_of({said}), table.is_decided ? 0 : 1);
    const int gaps = room.y >= 10 ? 3 : 0;
    const Point rest{room.x, room.y - rows_of(page.notes) - kept_for_news - gaps};
    std::ranges::move(standings_notes(look, table, seat.view().clock(now), rest),
                      std::back_inserter(page.notes));
    page.notes.push_back(said);
}

/// The start of a name, as much as goes under a cell.
std::string name_tag(const Table& table, int seat) {
    std::u32string name = unicode::decode(table.players[seat].name);
    while (unicode::width(unicode::encode(name)) > 7) {
        name.pop_back();
    }
    return unicode::encode(name);
}

/// While it is played, the others' cursors. Afterwards, who opened each cell.
void show_teammates(BoardPage& page, const MatchSeat& seat) {
    const Table& table = seat.table();
    const together::ClientBoard& board = seat.view().board();
    const auto tag = [&](Position at, int whose) {
        page.tags.push_back(
            {at, name_tag(table, whose), initial_of(table, whose), role_of_seat(whose)});
    };
    board.size().for_each([&](Position at) {
        if (board.face_at(at) == Face::exploded && board.seat_at(at)) {
            tag(at, *board.seat_at(at));
        }
    });
    std::map<Position, int> cursors;
    for (const int other : table.standings()) {
        if (const Player& player = table.players[other];
            other != table.you && player.state == Player::State::playing) {
            cursors[player.cursor] = other;
            tag(player.cursor, other);
        }
    }
    overlay(page, [&board, cursors, is_over = table.phase == Phase::over](Position at, Tile tile) {
        if (const auto cursor = cursors.find(at); cursor != cursors.end() && !tile.is_marked()) {
            tile.role = role_of_seat(cursor->second);
        } else if (is_over && board.view().is_open(at) && board.seat_at(at)) {
            tile.role = role_of_seat(*board.seat_at(at));
        }
        return tile;
    });
}

/// On a slow link, a cell stays pressed until its answer comes.
void show_unanswered(BoardPage& page, const MatchSeat& seat) {
    overlay(page, [&plays = seat.view().unanswered()](Position at, Tile tile) {
        if (tile.role == Role::covered &&
            std::ranges::count(plays, together::Play{together::Play::Act::reveal, at}) > 0) {
            tile.role = Role::pressed;
        }
        return tile;
    });
}

} // namespace

BoardPage match_page(const Context& context, const MatchSeat& seat, const Canvas& canvas,
                     const std::string& prompt, Instant now) {
    const Look& look = context.look;
    const Table& table = seat.table();
    BoardPage page = seat.live.page(canvas, false, now);
    page.title = words::terms_title(look.words, table.terms, table.is_practice);
    page.progress = static_cast<double>(seat.board().cells_opened()) / table.safe_cells();
    page.target = table.rules().lives
                      ? look.words.count("match.lives", table.lives())
                      : look.words("match.place", table.place_of(table.you.value_or(0)));
    if (seat.view().takes_part() && !seat.is_playing() && !seat.session.fault()) {
        page.time = words::clock_time(look.words, seat.view().me()->time);
    }
    if (table.phase == Phase::countdown) {
        page.target = look.words("match.players", table.players.size());
        page.banner = look.words("match.starts_in", seconds_in(-seat.view().clock(now)));
    }
    if (!table.you) {
        page.cursor.reset();
    }
    if (table.rules().shares_board) {
        show_teammates(page, seat);
    }
    if (const std::optional<together::Cursor> pointed = pointed_cell(seat, now)) {
        overlay(page, [cell = pointed->at](Position at, Tile tile) {
            return at == cell ? Tile{tile.raised || tile.symbol == U' ' ? U'!' : tile.symbol,
                                     Role::bad, tile.raised}
                              : tile;
        });
    }
    seat.live.show_effect(page, now);
    show_unanswered(page, seat);
    seat.live.show_touches(page);
    offer_keys(page, context, seat);
    const PageLayout& layout = page.layout;
    add_notes(page, look, seat,
              prompt.empty() ? latest_news(context, seat, layout.is_roomy(), now)
                             : Span{prompt, Role::warning},
              layout.has_panel() ? Point{layout.panel.width, layout.panel.height}
                                 : Point{layout.below.width, layout.below.height},
              now);
    return page;
}

void draw_bars(Canvas& canvas, const Context& context, const MatchSeat& seat, Instant now) {
    const Look& look = context.look;
    const Table& table = seat.table();
    const Point room{text_columns(canvas.width()), std::max(2, canvas.height() - 6)};
    Span news = latest_news(context, seat, true, now);
    if (news.text.empty() && table.phase == Phase::playing) {
        news = {look.words("match.only_bars"), Role::muted};
    }
    BoardPage page;
    offer_keys(page, context, seat);
    add_notes(page, look, seat, news, room, now);
    const Lines lines = note_lines(look, page.notes, room.x, room.y);
    page.more_tips.insert(page.more_tips.end(), page.last_tips.begin(), page.last_tips.end());
    const Box body = draw_page(canvas, context,
                               words::terms_title(look.words, table.terms, table.is_practice) +
                                   "  " + words::clock_time(look.words, seat.elapsed(now)),
                               page.more_tips, room.x, static_cast<int>(lines.size()));
    draw_centred(canvas, look, body, lines);
}

} // namespace mines::screens
