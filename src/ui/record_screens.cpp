#include "record_screens.hpp"

#include "mines/text/tables.hpp"
#include "mines/unicode/width.hpp"
#include "replay_screen.hpp"
#include "widgets.hpp"

#include <utility>

namespace mines::ui {
namespace {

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
        warning_.clear();
        const int before = selection.row;
        return selection.pick(click.at) == before && !games.empty() ? watch(games[before], false)
                                                                    : Next{};
    }

    void draw(Canvas& canvas, Instant /*now*/) final {
        const Look& look = context.look;
        int width = 0;
        for (const std::string& line : table) {
            width = std::max(width, unicode::width(line) + 3);
        }
        const Box body =
            draw_page(canvas, look, title,
                      {tip, games.empty() ? "" : look.tip("tip.watch", Key::enter),
                       look.tip("tip.back", Key::escape)},
                      width, std::clamp(row_count(), 1, std::max(1, canvas.height() - 7)) + 3);
        if (row_count() > 0) {
            canvas.write({body.x + 2, body.y}, table.front(), look.theme[Role::strong]);
        }
        selection.draw({body.x, body.y + 1, body.width, std::max(1, body.height - 3)}, row_count(),
                       [&](int row, int y) {
                           draw_row(canvas, {body.x, y, body.width, 1}, row);
                       });
        const auto& trouble = context.keeper.trouble;
        if (!warning_.empty() || trouble) {
            draw_label(canvas, body.y + body.height - 1,
                       warning_.empty() ? look.words.explain(*trouble) : warning_,
                       look.theme[Role::warning]);
        } else {
            canvas.write_centred(body.y + (row_count() > 0 ? body.height - 1 : 1), caption);
        }
    }

protected:
    virtual void after(std::optional<Action> /*action*/) {}
    [[nodiscard]] int row_count() const { return static_cast<int>(table.size()) - 1; }

    Context& context;
    std::string title;
    std::string caption;
    std::string tip;
    text::Table table;
    std::vector<Summary> games;
    Selection selection;

private:
    void draw_row(Canvas& canvas, Box box, int row) const {
        const Look& look = context.look;
        const bool chosen =
            row == selection.row && (!games.empty() || row_count() > canvas.height() - 7);
        const Style style = look.theme[chosen ? Role::selected : Role::text];
        canvas.fill(box, style);
        canvas.put({box.x, box.y}, chosen ? look.symbols.pointer : U' ', style);
        canvas.write({box.x + 2, box.y}, table[row + 1], style);
    }

    Next watch(const Summary& game, bool confirmed) {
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
        return {.open = saved ? replay_screen(context, std::move(saved->recording)) : nullptr};
    }

    std::string warning_;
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
            tip = contests_.size() > 1 ? words("tip.other_board") : "";
        }
        table = text::leaderboard_table(words, games);
        selection.row = 0;
    }

    std::vector<Contest> contests_;
    std::size_t shown_ = 0;
};

class StatisticsScreen final : public TableScreen {
public:
    explicit StatisticsScreen(Context& shared) : TableScreen(shared) {
        const text::Words& words = context.look.words;
        const auto levels = context.keeper.attempt(
            [&](store::Store& store) { return store.statistics(context.keeper.player); });
        title = words("records.statistics_of", unicode::shortened(context.keeper.player, 40));
        caption = words("records.about_times");
        table = text::statistics_table(words, levels, context.look.is_ascii());
    }
};

class HistoryScreen final : public TableScreen {
public:
    using TableScreen::TableScreen;

    /// Watching a game can turn it into practice, so the list is read again.
    void enter(Instant /*now*/) override { load(); }

private:
    /// Games are read as the list is scrolled: there may be a great many.
    void after(std::optional<Action> /*action*/) override {
        if (games.size() == wanted_ && selection.row + 100 > row_count()) {
            wanted_ += 200;
            load();
        }
    }

    void load() {
        games.clear();
        context.keeper.attempt([&](store::Store& store) {
            store.history(context.keeper.player, [&](const Summary& game) {
                games.push_back(game);
                return games.size() < wanted_;
            });
        });
        const text::Words& words = context.look.words;
        title = words("menu.history");
        caption = games.empty() ? words("records.no_games") : "";
        tip = games.empty() ? "" : words("tip.choose");
        table = text::history_table(words, games);
        selection.row = std::max(0, std::min(selection.row, row_count() - 1));
    }

    std::size_t wanted_ = 200;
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
