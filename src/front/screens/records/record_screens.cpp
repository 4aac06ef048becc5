#include "front/screens/dialogs/choice_screen.hpp"
#include "front/screens/dialogs/table_screen.hpp"
#include "game/learn/judging.hpp"
#include "game/store/history_reader.hpp"
#include "game/words/figures.hpp"
#include "library/unicode/width.hpp"
#include "records_screens.hpp"

#include <set>

namespace mines::screens {
namespace {

using Games = store::GameQuery::Games;

class StatisticsScreen final : public TableScreen {
public:
    explicit StatisticsScreen(Context& shared) : TableScreen(shared) {
        const words::Words& words = context.look.words;
        parts_ = words::parts_of(
            context.profile
                .ask([&](store::Store& store) { return store.statistics(context.profile.player); })
                .or_note(fault));
        own_tips = {named_tip(context.look, "tip.choose", {Key::up, Key::down}),
                    tip_for(context.look, "tip.charts", Key::enter)};
        title = words("records.statistics_of", unicode::shortened(context.profile.player, 30));
        caption = words::about_times(words, parts_);
    }

private:
    [[nodiscard]] words::TableLines table(int width) const override {
        return words::statistics_table(context.look.words, parts_, context.look.is_ascii(), width);
    }
    [[nodiscard]] int row_count() const override { return static_cast<int>(parts_.size()); }

    Next open_row(bool /*confirmed*/) override {
        return {.open = progress_screen(context, parts_[selection.row].contest)};
    }

    std::vector<Statistics> parts_;
};

/// The player's own games only, so a kiosk's guests cannot reach each other's. There may be a great
/// many: they are read as the list is scrolled, and only the pages next to the chosen row are laid
/// out.
class HistoryScreen final : public TableScreen {
public:
    explicit HistoryScreen(Context& shared)
        : TableScreen(shared),
          judge_(
              shared.profile, shared.worker,
              [this](int most) { return games_without_figures(most); },
              [this](std::span<const store::Verdicts> judged, Instant) { take_figures(judged); }) {}

    /// A game may have been played from here meanwhile. The choice stays on the one that it was on.
    void enter(Instant /*now*/) override {
        const auto chosen = games.empty() ? std::nullopt : std::optional(games[selection.row].id);
        list_afresh();
        selection.row = chosen ? read_up_to(*chosen) : 0;
        after({});
    }

    void leave(Instant /*now*/) override { judge_.stop(); }

private:
    static constexpr int page = most_rows_shown;

    [[nodiscard]] words::TableLines table(int width) const override {
        const auto rest = std::span(games).subspan(first_row);
        return words::history_table(
            context.look.words, rest.first(std::min<std::size_t>(rest.size(), 3 * page)), width);
    }

    void list_afresh() {
        const Look& look = context.look;
        const words::Words& words = look.words;
        filter_.player = context.profile.player;
        reader_ = store::HistoryReader(filter_);
        games.clear();
        first_row = selection.row = 0;
        read_page();
        const std::string filters =
            words.list(std::array{filter_.level ? words::level_title(words, *filter_.level) : "",
                                  filter_.games == Games::wins ? words("records.only_won") : "",
                                  filter_.only_without_flags ? words("records.only_no_flags") : "",
                                  filter_.order == store::by_date
                                      ? ""
                                      : words("records.by_" + std::string(filter_.order.name))});
        title = filters.empty() ? words("menu.history") : words("records.filtered", filters);
        caption = games.empty()
                      ? words(filter_.keeps_all() ? "records.no_games" : "records.none_match")
                      : "";
        own_tips.clear();
        if (!games.empty() || !filter_.keeps_all()) {
            own_tips = {named_tip(look, "tip.level", {Key::left, Key::right}, Need::useful),
                        tip_for(look, "tip.filter", Action::flag, Need::useful),
                        tip_for(look, "tip.sort", Action::odds, Need::useful)};
        }
    }

    /// Through the levels that have been played, with all of them at the start.
    void turn_level(int step) {
        if (levels_.empty()) {
            levels_.emplace_back();
            for (const Statistics& played : context.profile
                                                .ask([&](store::Store& store) {
                                                    return store.statistics(context.profile.player);
                                                })
                                                .or_empty()) {
                levels_.insert(levels_.end(), played.parts.empty() ? 0 : 1, played.level);
            }
        }
        const auto current = std::ranges::find(levels_, filter_.level) - levels_.begin();
        filter_.level = levels_[(current + step + std::ssize(levels_)) % std::ssize(levels_)];
    }

    /// Says whether the action was one that changes the filter.
    bool change_filter(std::optional<Action> action) {
        if (action == Action::left || action == Action::right) {
            turn_level(action == Action::left ? -1 : 1);
        } else if (action == Action::flag) { // All games, then wins, then wins without flags.
            const bool was_last = filter_.only_without_flags;
            filter_.only_without_flags = filter_.games == Games::wins && !was_last;
            filter_.games = was_last ? Games::all : Games::wins;
        } else if (action == Action::odds) {
            const auto& orders = store::game_orders;
            filter_.order = orders[turned(std::ranges::find(orders, filter_.order) - orders.begin(),
                                          1, orders.size())];
        } else {
            return false;
        }
        return true;
    }

    void after(std::optional<Action> action) override {
        if (change_filter(action)) {
            list_afresh();
        }
        if (!has_all_ && selection.row + page > row_count()) {
            read_page();
        }
        if (const int first = std::max(0, selection.row / page - 1) * page; first != first_row) {
            first_row = first;
            rows_changed();
        }
        judge_.go_on();
    }

    /// An earlier version stored too little of a lost game, and judging it finds the rest.
    std::vector<GameId> games_without_figures(int most) {
        std::vector<GameId> ids;
        for (const Summary& game : std::span(games).subspan(first_row).first(
                 std::min(row_count() - first_row, 3 * page))) {
            if (!game.cleared() && game.outcome != Outcome::unfinished &&
                !tried_.contains(game.id) && std::ssize(ids) < most) {
                ids.push_back(game.id);
            }
        }
        return ids;
    }

    void take_figures(std::span<const store::Verdicts> judged) {
        for (const store::Verdicts& verdicts : judged) {
            tried_.insert(verdicts.game);
            if (const auto game = std::ranges::find(games, verdicts.game, &Summary::id);
                game != games.end() && verdicts.is_readable) {
                game->opened = verdicts.opened;
                game->solved_bbbv = verdicts.solved_bbbv;
                rows_changed();
            }
        }
        judge_.go_on();
    }

    /// Gives the game's row, or the first if it cannot be read.
    int read_up_to(GameId id) {
        for (int row = 0; row < row_count(); ++row) {
            if (games[row].id == id) {
                return row;
            }
            if (row + 1 == row_count() && !has_all_) {
                read_page();
            }
        }
        return 0;
    }

    void read_page() {
        const std::vector<Summary> more =
            context.profile.ask([&](store::Store& store) { return reader_.next(store, page); })
                .or_note(fault);
        games.insert(games.end(), more.begin(), more.end());
        has_all_ = std::ssize(more) < page;
        rows_changed();
    }

    store::GameQuery filter_;
    store::HistoryReader reader_{filter_};
    std::vector<std::optional<Level>> levels_;
    bool has_all_ = false;
    std::set<GameId> tried_;
    learn::BackgroundJudge judge_;
};

template <class Table>
std::unique_ptr<Screen> table_screen(Context& context) {
    return std::make_unique<Table>(context);
}

class RecordsScreen final : public ChoiceScreen {
public:
    explicit RecordsScreen(Context& shared) : ChoiceScreen(shared) {
        const words::Words& words = context.look.words;
        title = words("menu.records");
        choices = {{words("menu.scores"), "", scores_screen},
                   {words("menu.statistics"), "", table_screen<StatisticsScreen>},
                   {words("menu.history"), "", table_screen<HistoryScreen>},
                   {words("menu.dailies"), "", dailies_screen}};
    }
};

} // namespace

std::unique_ptr<Screen> records_screen(Context& context) {
    return std::make_unique<RecordsScreen>(context);
}

} // namespace mines::screens
