#include "record_screens.hpp"

#include "../widgets/list.hpp"
#include "../widgets/page.hpp"
#include "mines/text/tables.hpp"
#include "mines/unicode/width.hpp"
#include "replay_screen.hpp"

#include <utility>

namespace mines::ui {
namespace {

constexpr int most_rows_shown = 300;

/// A table with a chosen row. Where the rows are games, Enter watches one.
class TableScreen : public Screen {
public:
    explicit TableScreen(Context& shared) : context(shared) {}

    Next press(Key key, Instant /*now*/) final {
        const std::optional<Action> action = list_action(context.look, key);
        const bool confirmed = !std::exchange(warning_, "").empty();
        if (action == Action::reveal && !games.empty()) {
            return watch(games[selection.row], confirmed);
        }
        selection.move(action, row_count());
        after(action);
        return {.close = action == Action::menu};
    }

    Next click(Click click, Instant /*now*/) final {
        const bool confirmed = !std::exchange(warning_, "").empty();
        const int before = selection.row;
        return selection.pick(click.at) == before && !games.empty()
                   ? watch(games[before], confirmed)
                   : Next{};
    }

    void scroll(int direction, Point /*at*/) final {
        warning_.clear();
        selection.scroll(direction, row_count());
        after({});
    }

    [[nodiscard]] bool refuses_repeat() const final { return !warning_.empty(); }

    void draw(Canvas& canvas, Instant /*now*/) final {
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
        const auto& trouble = context.keeper.trouble;
        const std::string warning =
            warning_.empty() && trouble ? look.words.explain(*trouble) : warning_;
        const Lines words = sentence_lines(
            look, warning.empty() ? Span{caption} : Span{warning, Role::warning}, columns);
        // Two rows are kept for words, so that the rows stay put when a warning comes.
        const int below = std::max(2, static_cast<int>(words.size()));
        const int above =
            row_count() > 0
                ? 2 + std::min(row_count(), std::clamp(canvas.height() - 10, 1, most_rows_shown))
                : 0;
        const Box body =
            draw_page(canvas, context, title,
                      {tip, games.empty() ? Tip() : tip_for(look, "tip.watch", Key::enter),
                       tip_for(look, "tip.back", Key::escape)},
                      width, above + below);
        if (row_count() > 0) {
            canvas.write({body.x + 2, body.y}, table_.front(), look.theme[Role::strong]);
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

protected:
    [[nodiscard]] virtual text::Table table(int width) const = 0;
    [[nodiscard]] virtual int row_count() const { return static_cast<int>(games.size()); }
    virtual void after(std::optional<Action> /*action*/) {}
    void rows_changed() { table_.clear(); }

    Context& context;
    std::string title;
    std::string caption;
    Tip tip;
    std::vector<Summary> games;
    Selection selection;
    int first_row = 0; ///< The row that `table` begins with.

private:
    void draw_row(Canvas& canvas, Box box, int row) const {
        const Look& look = context.look;
        const bool chosen =
            row == selection.row && (!games.empty() || !selection.shows_all(row_count()));
        const Style style = look.theme[chosen ? Role::selected : Role::text];
        canvas.fill(box, style);
        canvas.put({box.x, box.y}, chosen ? look.symbols.pointer : U' ', style);
        canvas.write({box.x + 2, box.y}, table_[row - first_row + 1], style);
    }

    Next watch(Summary& game, bool confirmed) {
        const text::Words& words = context.look.words;
        if (game.contest.day > 0 && game.player != context.keeper.player) {
            warning_ = words("records.daily_is_private");
            return {};
        }
        if (game.outcome == Outcome::unfinished && game.ranked && !confirmed) {
            warning_ = words("records.confirm_watch");
            return {};
        }
        auto saved =
            context.keeper.attempt([&](store::Store& store) { return store.disclose(game.id); });
        if (saved && game.ranked != saved->progress.ranked) {
            game.ranked = saved->progress.ranked;
            rows_changed();
        }
        return {.open = saved ? replay_screen(context, std::move(saved->recording)) : nullptr};
    }

    std::string warning_;
    text::Table table_;
    int table_columns_ = 0;
};

class ScoresScreen final : public TableScreen {
public:
    explicit ScoresScreen(Context& shared) : TableScreen(shared) {
        contests_ = context.keeper.attempt([](store::Store& store) { return store.contests(); });
        if (context.session) {
            const auto played =
                std::ranges::find(contests_, contest_of(context.session->recording()));
            shown_ = played == contests_.end() ? 0 : played - contests_.begin();
        }
        load();
    }

private:
    [[nodiscard]] text::Table table(int width) const override {
        return text::leaderboard_table(context.look.words, games, width);
    }

    void after(std::optional<Action> action) override {
        if (!contests_.empty() && (action == Action::left || action == Action::right)) {
            shown_ =
                (shown_ + (action == Action::left ? contests_.size() - 1 : 1)) % contests_.size();
            load();
        }
    }

    void load() {
        constexpr int places = 100;
        const text::Words& words = context.look.words;
        title = words("menu.scores");
        caption = words("records.no_scores");
        if (!contests_.empty()) {
            const Contest& contest = contests_[shown_];
            games = context.keeper.attempt(
                [&](store::Store& store) { return store.leaderboard(contest, places); });
            title = words("records.scores_of", text::contest_title(words, contest));
            caption =
                contests_.size() > 1 ? words("records.board", shown_ + 1, contests_.size()) : "";
            tip = contests_.size() > 1
                      ? named_tip(context.look, "tip.other_board", {Key::left, Key::right})
                      : Tip();
        }
        rows_changed();
        selection.row = 0;
    }

    std::vector<Contest> contests_;
    std::size_t shown_ = 0;
};

class StatisticsScreen final : public TableScreen {
public:
    explicit StatisticsScreen(Context& shared) : TableScreen(shared) {
        const text::Words& words = context.look.words;
        levels_ = context.keeper.attempt(
            [&](store::Store& store) { return store.statistics(context.keeper.player); });
        title = words("records.statistics_of", unicode::shortened(context.keeper.player, 30));
        caption = words("records.about_times");
    }

private:
    [[nodiscard]] text::Table table(int width) const override {
        return text::statistics_table(context.look.words, levels_, context.look.is_ascii(), width);
    }
    [[nodiscard]] int row_count() const override { return static_cast<int>(levels_.size()); }

    std::vector<Statistics> levels_;
};

/// There may be a great many games. They are read as the list is scrolled, and only the pages next
/// to the chosen row are laid out.
class HistoryScreen final : public TableScreen {
public:
    explicit HistoryScreen(Context& shared) : TableScreen(shared) {
        read_page();
        const text::Words& words = context.look.words;
        title = words("menu.history");
        caption = games.empty() ? words("records.no_games") : "";
        tip = games.empty() ? Tip() : named_tip(context.look, "tip.choose", {Key::up, Key::down});
    }

private:
    static constexpr int page = most_rows_shown;

    [[nodiscard]] text::Table table(int width) const override {
        const auto rest = std::span(games).subspan(first_row);
        return text::history_table(context.look.words,
                                   rest.first(std::min<std::size_t>(rest.size(), 3 * page)), width);
    }

    void after(std::optional<Action> /*action*/) override {
        if (!has_all_ && selection.row + page > row_count()) {
            read_page();
        }
        if (const int first = std::max(0, selection.row / page - 1) * page; first != first_row) {
            first_row = first;
            rows_changed();
        }
    }

    void read_page() {
        const auto before = games.empty() ? std::nullopt : std::optional(games.back().id);
        const std::vector<Summary> more = context.keeper.attempt([&](store::Store& store) {
            return store.history_page(context.keeper.player, before, page);
        });
        games.insert(games.end(), more.begin(), more.end());
        has_all_ = std::ssize(more) < page;
        rows_changed();
    }

    bool has_all_ = false;
};

} // namespace

std::unique_ptr<Screen> scores_screen(Context& context) {
    return std::make_unique<ScoresScreen>(context);
}

std::unique_ptr<Screen> statistics_screen(Context& context) {
    return std::make_unique<StatisticsScreen>(context);
}

std::unique_ptr<Screen> history_screen(Context& context) {
    return std::make_unique<HistoryScreen>(context);
}

} // namespace mines::ui
