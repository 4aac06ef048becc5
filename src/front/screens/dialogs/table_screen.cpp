#include "table_screen.hpp"

#include "dialogs.hpp"
#include "front/screens/widgets/page.hpp"
#include "game/play/dealer.hpp"
#include "library/unicode/width.hpp"
#include "mines/formats/game_id.hpp"

#include <utility>

namespace mines::screens {

Next TableScreen::press(Key key, Instant /*now*/) {
    const std::optional<Action> action = list_action(context.look, key);
    const bool confirmed = std::exchange(to_confirm_, std::nullopt) == action;
    warning_.clear();
    if (action == Action::reveal && row_count() > 0) {
        return open_row(confirmed);
    }
    if ((action == Action::retry || action == Action::share) && !games.empty()) {
        return open_game(*action, confirmed);
    }
    if (action == Action::chord && can_continue()) {
        return continue_game();
    }
    selection.move(action, row_count());
    after(action);
    return {.close = action == Action::menu};
}

Next TableScreen::click(Click click, Instant /*now*/) {
    const bool confirmed = std::exchange(to_confirm_, std::nullopt) == Action::reveal;
    warning_.clear();
    const int before = selection.row;
    return selection.pick(click.at) == before ? open_row(confirmed) : Next{};
}

void TableScreen::scroll(int direction, Point /*at*/) {
    to_confirm_.reset();
    warning_.clear();
    selection.scroll(direction, row_count());
    after({});
}

void TableScreen::draw(Canvas& canvas, Instant /*now*/) {
    constexpr int margins = 3; // The pointer's, and one at the right.
    const Look& look = context.look;
    const int columns = text_columns(canvas.width());
    if (table_.empty() || canvas.width() != table_columns_) {
        table_columns_ = canvas.width();
        table_ = table(canvas.width() - margins);
    }
    int width = 0;
    for (const std::string& line : table_) {
        width = std::max(width, unicode::width(line) + margins);
    }
    const auto& trouble = fault ? fault : context.profile.saves.trouble();
    const std::string warning =
        warning_.empty() && trouble ? look.words.explain(*trouble) : warning_;
    const Lines words = sentence_lines(
        look, warning.empty() ? Span{caption, Role::muted} : Span{warning, Role::warning}, columns);
    // Two rows are kept for words, so that the rows stay put when a warning comes.
    const int below = std::max(2, static_cast<int>(words.size()));
    const int above =
        row_count() > 0
            ? 2 + std::min(row_count(), std::clamp(canvas.height() - 8, 1, most_rows_shown))
            : 0;
    const Box body = draw_page(canvas, context, title, tips(), width, above + below);
    if (row_count() > 0) {
        canvas.write({body.x + 2, body.y}, table_.front(), look.theme[Role::muted]);
    }
    selection.draw(canvas, look,
                   {body.x, body.y + 1, body.width, std::max(1, body.height - 2 - below)},
                   row_count(), [&](int row, int y) {
                       draw_row(canvas, {body.x, y, body.width, 1}, row);
                   });
    draw_centred(canvas, look,
                 {0, body.y + body.height - below, canvas.width(),
                  body.height >= below + std::min(above, 2) ? below : 0},
                 words);
}

void TableScreen::draw_row(Canvas& canvas, Box box, int row) const {
    const Look& look = context.look;
    const bool chosen = row == selection.row;
    const Style style = look.theme[chosen ? Role::selected : Role::text];
    canvas.fill(box, style);
    canvas.put({box.x, box.y}, chosen ? look.symbols.pointer : U' ', style);
    const std::string& line = table_[row - first_row + 1];
    canvas.write({box.x + 2, box.y}, line, style);
    const Outcome outcome = games.empty() ? Outcome::unfinished : games[row].outcome;
    if (!chosen && (outcome == Outcome::won || outcome == Outcome::lost)) {
        // A player's name comes before the outcome, and may be the same word.
        const std::string word =
            "  " + look.words("outcome." + std::string(name_of(outcome))) + "  ";
        if (const std::size_t at = line.rfind(word); at != std::string::npos) {
            canvas.write({box.x + 2 + unicode::width(line.substr(0, at)), box.y}, word,
                         look.theme[role_of(outcome)]);
        }
    }
}

std::vector<Tip> TableScreen::tips() const {
    const Look& look = context.look;
    std::vector<Tip> all = own_tips;
    if (!games.empty() && games[selection.row].has_replay()) {
        all.insert(all.end(),
                   {tip_for(look, offers_ghost() ? "tip.race_or_watch" : "tip.watch", Key::enter),
                    can_continue() ? tip_for(look, "tip.continue", Action::chord) : Tip(),
                    tip_for(look, "tip.retry", Action::retry, Need::useful),
                    formats::has_game_id(games[selection.row].contest.level.size)
                        ? tip_for(look, "tip.share", Action::share, Need::useful)
                        : Tip()});
    }
    all.push_back(tip_for(look, "tip.back", Key::escape));
    return all;
}

bool TableScreen::can_continue() const {
    const Summary* const game = games.empty() ? nullptr : &games[selection.row];
    return game != nullptr && game->outcome == Outcome::unfinished && !game->imported &&
           game->mode == Mode::solo && game->player == context.profile.player;
}

Next TableScreen::continue_game() {
    if (auto session =
            play::continue_game(context.profile, games[selection.row].id).or_note(fault)) {
        context.solo.turn_to(std::move(session));
        return {.open = Place::game};
    }
    warning_ = fault ? "" : context.look.words("records.has_ended");
    return {};
}

/// Whatever shows a game's mines.
Next TableScreen::open_game(Action action, bool confirmed) {
    const words::Words& words = context.look.words;
    Summary& game = games[selection.row];
    if (!game.has_replay()) {
        warning_ = words("match.no_replay");
        return {};
    }
    if (game.contest.day > 0 && game.player != context.profile.player &&
        !play::daily_result(context.profile, game.contest.day).or_note(fault).is_finished()) {
        warning_ = fault ? "" : words("records.daily_is_private");
        return {};
    }
    if (action == Action::share && !formats::has_game_id(game.contest.level.size)) {
        warning_ = words("idle.no_game_id");
        return {};
    }
    if (game.outcome == Outcome::unfinished && game.ranked && !confirmed) {
        to_confirm_ = action;
        warning_ = action == Action::reveal ? words("records.confirm_watch")
                                            : context.look.tip("records.confirm_show", action);
        return {};
    }
    auto saved =
        context.profile.ask([&](store::Store& store) { return store.load_to_show(game.id); })
            .or_note(fault);
    if (!saved) {
        return {};
    }
    if (game.ranked != saved->progress.ranked) {
        game.ranked = saved->progress.ranked;
        rows_changed();
    }
    if (action == Action::reveal) {
        return {.open = ToReplay{std::move(saved->recording)}};
    }
    if (!saved->recording.layout) {
        warning_ = words("records.not_dealt", game.id);
        return {};
    }
    if (action == Action::share) {
        return {.open = share_screen(context, saved->recording)};
    }
    Recording again = play::same_board(saved->recording);
    again.origin = Origin::retried;
    return {.open = context.start(std::move(again))};
}

} // namespace mines::screens
