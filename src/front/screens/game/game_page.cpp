#include "game_page.hpp"

#include "front/screens/board/cursor_keys.hpp"
#include "front/screens/widgets/page.hpp"
#include "game/settings/key_block.hpp"
#include "game/words/figures.hpp"
#include "game/words/tables.hpp"
#include "mines/formats/game_id.hpp"

namespace mines::screens {
namespace {

/// A minute for every ten mines: 1, 4 and 10 minutes on the three levels.
Millis time_to_aim_for(Level level) {
    return std::chrono::minutes(std::max(1, (level.mines + 5) / 10));
}

/// On the board, the two-handed block may have taken the usual key.
Tip quit_tip(const Context& context, Need need = Need::essential) {
    const std::vector<Key> keys =
        settings::keys_beside_block(context.settings).keys_of(Action::quit);
    return tip_for(context.look, "tip.quit", keys.front(), need);
}

std::string next_step(const Look& look, const play::GameInProgress& game) {
    const ShownBoard& board = game.game();
    if (!board.has_started()) {
        if (game.rules().start) {
            return look.words("game.start_here");
        }
        return game.recording().layout ? "" : look.words("game.start_anywhere");
    }
    if (board.mines_left() < 0) {
        return look.words("game.too_many_flags");
    }
    return board.mines_left() == 0 ? look.words.count("game.open_the_rest", board.cells_left())
                                   : "";
}

} // namespace

void show_header(BoardPage& page, const Look& look, const play::Session& session, Instant now) {
    page.title = words::contest_title(look.words, contest_of(session.recording()));
    if (!session.is_ranked()) {
        page.title = look.words("contest.unranked", page.title,
                                words::unranked_title(look.words, session.unranked()));
    }
    // The bar moves only when the digits do, so a cursor step need not redraw it.
    const Millis elapsed = std::chrono::floor<std::chrono::seconds>(session.clock().elapsed(now));
    const Millis target =
        std::max(Millis{1}, session.best().value_or(time_to_aim_for(session.rules().level)));
    page.target = look.words(session.best() ? "game.best" : "game.aim",
                             words::clock_time(look.words, target));
    page.progress = static_cast<double>(elapsed.count()) / static_cast<double>(target.count());
}

void show_next_step(BoardPage& page, const Context& context, const play::GameInProgress& game,
                    bool flag_mode) {
    const Look& look = context.look;
    const ShownBoard& board = game.game();
    page.notes.push_back(note_of(flag_mode && board.mines_left() > 0 ? look.words("game.flag_mode")
                                                                     : next_step(look, game),
                                 Role::text, Need::useful));

    // The two-handed keys are named always in a panel, and otherwise before the first move.
    const std::string letters(settings::block_letters(context.settings.key_preset));
    if (!letters.empty() && (page.layout.has_panel() || !board.has_started())) {
        page.notes.push_back(note_of(
            look.words("game.block", letters.substr(0, 3), letters.substr(3, 3), letters.substr(6)),
            Role::muted, Need::useful));
    }
    if (!board.has_started()) {
        page.notes.push_back(
            note_of(words::shape_rule(look.words, board.size().shape), Role::muted, Need::useful));
    }
}

void show_warnings(BoardPage& page, const Context& context, const play::Session& session) {
    const words::Words& words = context.look.words;
    if (session.is_taken_over()) {
        page.notes.push_back(message_of(words("game.taken_over"), Role::warning));
    } else if (const auto& trouble = context.profile.saves.trouble()) {
        page.notes.push_back(
            message_of(words("game.not_saving", words.explain(*trouble)), Role::warning));
    }
    if (session.hides_mines()) {
        page.notes.push_back(message_of(words("game.mines_hidden")));
    }
    for (const std::string& notice : first_notices(context.look, context.notices)) {
        page.notes.push_back(message_of(notice, Role::warning));
    }
}

void offer_while_paused(BoardPage& page, const Context& context) {
    const Look& look = context.look;
    page.tips = {{.meaning = look.words(look.is_tapped ? "tip.resume_by_tap" : "tip.resume"),
                  .keys = {Key::space}},
                 tip_for(look, "tip.menu", Action::menu),
                 quit_tip(context)};
}

void offer_at_end(BoardPage& page, const Context& context, const ShownBoard& board,
                  EndOffers offers) {
    const Look& look = context.look;
    Tip again = tip_for(look, "tip.play_again", Key::enter);
    if (const std::vector<Key>& keys = look.keys.keys_of(Action::new_game); !keys.empty()) {
        again.keys = {
            keys.front()}; // Enter itself is ignored for a moment, and a click need not be.
    }
    page.tips = {again};
    if (board.is_over()) {
        const bool is_lost = board.status() == Status::lost;
        const bool shares =
            formats::has_game_id(board.size()) && (offers.daily_line || context.settings.figures);
        page.more_tips = {
            is_lost ? tip_for(look, "tip.retry", Action::retry, Need::extra) : Tip(),
            is_lost ? tip_for(look, "tip.undo", Action::undo, Need::useful) : Tip(),
            offers.drill ? tip_for(look, "tip.drill", Action::drill, Need::extra) : Tip(),
            tip_for(look, "tip.review", Action::review, Need::useful),
            tip_for(look, "tip.figures", Action::odds, Need::useful),
            offers.shortest_way ? tip_for(look, "tip.shortest", Action::shortest, Need::extra)
                                : Tip(),
            offers.hardest_step ? tip_for(look, "tip.hardest", Action::hardest, Need::extra)
                                : Tip(),
            shares ? tip_for(look, offers.daily_line ? "tip.share_daily" : "tip.share",
                             Action::share, offers.daily_line ? Need::useful : Need::extra)
                   : Tip()};
    }
    page.last_tips = {tip_for(look, "tip.menu", Action::menu),
                      tip_for(look, "tip.help", Action::help, Need::useful)};
}

void offer_in_play(BoardPage& page, const Context& context, const LiveBoard& board) {
    const Look& look = context.look;
    board.offer_moves(page, Need::useful);
    if (look.is_tapped) { // A finger has no other way to these.
        page.tips.insert(page.tips.end(), {tip_for(look, "tip.pause", Action::pause),
                                           tip_for(look, "tip.again", Action::new_game),
                                           tip_for(look, "tip.menu", Action::menu),
                                           tip_for(look, "tip.hint", Action::hint, Need::useful),
                                           tip_for(look, "tip.odds", Action::odds, Need::extra),
                                           tip_for(look, "tip.help", Action::help, Need::extra)});
        return;
    }
    page.tips.push_back(tip_for(look, "tip.hint", Action::hint, Need::useful));
    page.more_tips.insert(page.more_tips.end(),
                          {tip_for(look, "tip.again", Action::new_game, Need::extra),
                           tip_for(look, "tip.odds", Action::odds, Need::extra),
                           tip_for(look, "tip.pause", Action::pause, Need::extra),
                           tip_for(look, "tip.menu", Action::menu, Need::useful),
                           quit_tip(context, Need::useful)});
    page.last_tips = {tip_for(look, "tip.help", Action::help)};
}

} // namespace mines::screens
