#include "game/learn/judging.hpp"
#include "game/learn/wording.hpp"
#include "game/store/history_reader.hpp"
#include "pages.hpp"

#include <map>
#include <set>

namespace mines::screens {
namespace {

using Games = store::GameQuery::Games;

/// The player's own games only, so a kiosk's guests cannot reach each other's. There may be a great
/// many: they are read as the list is scrolled, and only those near the chosen row are laid out.
class GamesPage final : public TableScreen {
public:
    GamesPage(Context& shared, RecordsView& view)
        : TableScreen(shared, view.frame), filter_(view.games),
          judge_(
              shared.profile, shared.worker,
              [this](int most) { return games_without_verdict(most); },
              [this](std::span<const store::Verdicts> judged, Instant) { take_verdicts(judged); }) {
        filter_.player = context.profile.player;
        filter_.contest = view.contest;
    }

    /// A game may have been played from here meanwhile. The choice stays on the one that it was on.
    void enter(Instant /*now*/) override {
        const auto chosen = games.empty() ? std::nullopt : std::optional(games[selection.row].id);
        read_headline();
        list_afresh();
        selection.row = chosen ? read_up_to(*chosen) : 0;
        after({});
    }

    /// Judging starts after the first frame, so that the page opens at once.
    void tick(Instant /*now*/) override {
        if (frames_++ > 0) {
            judge_.go_on();
        }
    }
    [[nodiscard]] std::optional<Instant> wake_at(Instant now) const override {
        return frames_ < 2 ? std::optional(now) : std::nullopt;
    }
    void leave(Instant /*now*/) override { judge_.stop(); }

private:
    static constexpr int page = most_rows_shown;

    [[nodiscard]] std::span<const Summary> rows_laid_out() const {
        return std::span(games).subspan(first_row).first(
            std::min(row_count() - first_row, 3 * page));
    }

    [[nodiscard]] int run_of(GameId id) const {
        const auto rest = folded_.find(id);
        return rest == folded_.end() ? 1 : 1 + static_cast<int>(rest->second.size());
    }

    [[nodiscard]] words::TableLines table(int width) const override {
        return words::games_table(
            context.look.words, rows_laid_out(), [this](GameId id) { return run_of(id); }, best_,
            context.look.symbols.star, width);
    }

    [[nodiscard]] const char* enter_tip() const override {
        return run_of(games[selection.row].id) > 1 ? "tip.unfold" : "tip.watch";
    }

    Next open_row(bool confirmed) override {
        const auto run = folded_.extract(games[selection.row].id);
        if (!run) {
            return TableScreen::open_row(confirmed);
        }
        unfolded_.insert(run.key());
        games.insert(games.begin() + selection.row + 1, run.mapped().begin(), run.mapped().end());
        rows_changed();
        return {};
    }

    void read_headline() {
        const words::Words& words = context.look.words;
        const auto played_today = [&](store::Store& store) {
            best_ = store.best_win(*filter_.contest, *filter_.player).value_or(Summary()).id;
            std::vector<Summary> found;
            store::HistoryReader newest({.player = filter_.player, .contest = filter_.contest});
            for (bool goes_on = true; goes_on;) {
                const std::vector<Summary> more = newest.next(store, page);
                std::ranges::copy_if(more, std::back_inserter(found), [](const Summary& game) {
                    return game.mode == Mode::solo && !game.is_imported() &&
                           words::is_today(game.date);
                });
                goes_on = !more.empty() && words::is_today(more.back().date);
            }
            return found;
        };
        headline = {{words("today.title"), Role::strong},
                    {words::day_summary(words, context.profile.ask(played_today).or_empty())}};
    }

    void list_afresh() {
        const Look& look = context.look;
        reader_ = store::HistoryReader(filter_);
        games.clear();
        folded_.clear();
        first_row = selection.row = 0;
        read_page();
        const std::string filters = learn::order_text(look.words, filter_);
        caption = filters.empty() ? "" : look.words("records.showing", filters);
        if (games.empty()) {
            caption = look.words(filter_.games == Games::all ? "records.none_here"
                                                             : "records.none_match");
        }
        own_tips.clear();
        if (!games.empty() || !filters.empty()) {
            own_tips = {tip_for(look, "tip.filter", Action::flag, Need::extra),
                        tip_for(look, "tip.sort", Action::odds, Need::extra)};
        }
    }

    void after(std::optional<Action> action) override {
        if (action == Action::flag) { // All games, then wins, then wins without flags.
            const bool was_last = filter_.only_without_flags;
            filter_.only_without_flags = filter_.games == Games::wins && !was_last;
            filter_.games = was_last ? Games::all : Games::wins;
            list_afresh();
        } else if (action == Action::odds) {
            filter_.order = order_after(filter_.order, store::game_orders);
            list_afresh();
        }
        // A page of restarts may add no row at all.
        for (int pages = 0; pages < 5 && !has_all_ && selection.row + page / 3 > row_count();
             ++pages) {
            read_page();
        }
        if (const int first = std::max(0, selection.row / page - 1) * page; first != first_row) {
            first_row = first;
            rows_changed();
        }
    }

    /// Judging finds what a game was lost to, and how far one that was given up had got.
    std::vector<GameId> games_without_verdict(int most) {
        std::vector<GameId> ids;
        for (const Summary& game : rows_laid_out()) {
            if (game.outcome >= Outcome::lost && !game.loss && run_of(game.id) == 1 &&
                std::ssize(ids) < most) {
                ids.push_back(game.id);
            }
        }
        return ids;
    }

    void take_verdicts(std::span<const store::Verdicts> judged) {
        for (const store::Verdicts& verdicts : judged) {
            if (const auto game = std::ranges::find(games, verdicts.game, &Summary::id);
                game != games.end()) {
                game->loss = verdicts.loss;
                game->solved_bbbv = verdicts.is_readable ? verdicts.solved_bbbv : game->solved_bbbv;
            }
        }
        rows_changed();
    }

    /// Gives the game's row, or the first if it cannot be read.
    int read_up_to(GameId id) {
        for (int row = 0; row < row_count(); ++row) {
            if (games[row].id == id) {
                return row;
            }
            while (row + 1 == row_count() && !has_all_) {
                read_page();
            }
        }
        return 0;
    }

    void read_page() {
        const std::vector<Summary> more =
            context.profile.ask([&](store::Store& store) { return reader_.next(store, page); })
                .or_note(fault);
        const auto can_fold = [&](const Summary& game) {
            return filter_.order == store::by_date && game.outcome != Outcome::unfinished &&
                   game.is_restart();
        };
        for (const Summary& game : more) {
            const bool goes_on_a_run = !games.empty() && can_fold(games.back()) && can_fold(game);
            if (goes_on_a_run && unfolded_.contains(games.back().id)) {
                unfolded_.insert(game.id);
            }
            (goes_on_a_run && !unfolded_.contains(game.id) ? folded_[games.back().id] : games)
                .push_back(game);
        }
        has_all_ = std::ssize(more) < page;
        rows_changed();
    }

    store::GameQuery& filter_;
    store::HistoryReader reader_{filter_};
    bool has_all_ = false;
    GameId best_ = 0;
    std::map<GameId, std::vector<Summary>> folded_; // The restarts that each row's game stands for.
    std::set<GameId> unfolded_;
    std::int64_t frames_ = 0;
    learn::BackgroundJudge judge_;
};

} // namespace

std::unique_ptr<Screen> games_page(Context& context, RecordsView& view) {
    return std::make_unique<GamesPage>(context, view);
}

} // namespace mines::screens
