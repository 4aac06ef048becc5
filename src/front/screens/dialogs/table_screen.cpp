#include "table_screen.hpp"

#include "dialogs.hpp"
#include "front/screens/widgets/page.hpp"
#include "game/play/dealer.hpp"
#include "library/unicode/width.hpp"
#include "mines/formats/game_id.hpp"

#include <utility>

namespace mines::screens {
namespace {

void draw_cells(Canvas& canvas, const Look& look, Point at, const words::Cells& cells,
                std::optional<Role> role) {
    constexpr std::array roles{Role::text, Role::muted, Role::won_text, Role::lost_text,
                               Role::new_best};
    for (const words::Cell& cell : cells) {
        at.x =
            canvas.write(at, cell.text,
                         look.theme[role.value_or(roles.at(static_cast<std::size_t>(cell.tone)))]);
    }
}

} // namespace

Next TableScreen::press(Key key, Instant /*now*/) {
    const std::optional<Action> action = list_action(context.look, key);
    const bool confirmed = std::exchange(to_confirm_, std::nullopt) == action;
    warning_.clear();
    if (action == Action::reveal && row_count() > 0) {
        return open_row(confirmed);
    }
    if ((action == Action::retry || action == Action::share) && is_on_a_game()) {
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
        table_ = table(std::min(columns, canvas.width() - 1 - margins));
    }
    int width = margins;
    for (const words::Cell& heading : table_.front()) {
        width += unicode::width(heading.text);
    }
    const auto& trouble = fault ? fault : context.profile.saves.trouble();
    const std::string warning =
        warning_.empty() && trouble ? look.words.explain(*trouble) : warning_;
    const Lines words = sentence_lines(
        look, warning.empty() ? Span{caption, Role::muted} : Span{warning, Role::warning},
        columns - margins);
    // Two rows are kept for words, so that the rows stay put when a warning comes.
    const int below = std::max(2, static_cast<int>(words.size()));
    const int above =
        row_count() > 0
            ? 2 + std::min(row_count(), std::clamp(canvas.height() - 8, 1, most_rows_shown))
            : 0;
    Box body = frame_ ? frame_(canvas, tips(), width, above + below)
                      : draw_page(canvas, context, title, tips(), width, above + below);
    if (const Lines top = headline_lines(body.width - margins);
        body.height >= std::ssize(top) + 8) {
        const int rows = static_cast<int>(top.size()) + (top.empty() ? 0 : 1);
        draw_lines(canvas, look, {body.x + 2, body.y, body.width, rows}, top);
        body = {body.x, body.y + rows, body.width, body.height - rows};
    }
    const bool has_headings = row_count() > 0 && !words::table_text({table_.data(), 1}).empty();
    if (has_headings) {
        draw_cells(canvas, look, {body.x + 2, body.y}, table_.front(), std::nullopt);
    }
    const int first = has_headings ? 1 : 0;
    selection.draw(canvas, look,
                   {body.x, body.y + first, body.width, std::max(1, body.height - first - below)},
                   row_count(), [&](int row, int y) {
                       draw_row(canvas, {body.x, y, body.width, 1}, row);
                   });
    // With no rows, the words stand in their place.
    const int rows = body.height >= below + std::min(above, 2) ? static_cast<int>(words.size()) : 0;
    draw_centred(canvas, look,
                 {0,
                  row_count() > 0 ? body.y + body.height - rows : body.y + (body.height - rows) / 3,
                  canvas.width(), rows},
                 words);
}

Lines TableScreen::headline_lines(int columns) const {
    Lines parts;
    std::ranges::transform(headline, std::back_inserter(parts),
                           [](const Span& span) { return Line{span}; });
    return flowed(context.look, parts, "  ", columns);
}

void TableScreen::draw_row(Canvas& canvas, Box box, int row) const {
    const Look& look = context.look;
    // Under tabs the chosen tab is the loud thing, so the chosen row is quieter.
    const Role role = frame_ ? Role::key : Role::selected;
    if (row == selection.row) {
        canvas.fill(box, look.theme[role]);
        canvas.put({box.x, box.y}, look.symbols.pointer, look.theme[role]);
    }
    draw_cells(canvas, look, {box.x + 2, box.y}, table_[row - first_row + 1],
               row == selection.row ? std::optional(role) : std::nullopt);
}

std::vector<Tip> TableScreen::tips() const {
    const Look& look = context.look;
    std::vector<Tip> all;
    if (is_on_a_game() && games[selection.row].has_replay()) {
        all = {tip_for(look, enter_tip(), Key::enter),
               can_continue() ? tip_for(look, "tip.continue", Action::chord) : Tip(),
               tip_for(look, "tip.retry", Action::retry, Need::extra),
               formats::has_game_id(games[selection.row].contest.level.size)
                   ? tip_for(look, "tip.share", Action::share, Need::extra)
                   : Tip()};
    }
    all.insert(all.begin() + (all.empty() ? 0 : 2), own_tips.begin(), own_tips.end());
    all.push_back(tip_for(look, "tip.back", Key::escape));
    return all;
}

bool TableScreen::can_continue() const {
    const Summary* const game = is_on_a_game() ? &games[selection.row] : nullptr;
    return game != nullptr && game->outcome == Outcome::unfinished && !game->is_imported() &&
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
    if (!is_on_a_game()) {
        return {};
    }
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
    if (game.is_spoiled_by_showing() && !confirmed) {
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
    if (game.unranked < saved->progress.unranked) {
        game.unranked = saved->progress.unranked;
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
