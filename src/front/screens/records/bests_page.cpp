#include "game/words/figures.hpp"
#include "pages.hpp"

namespace mines::screens {
namespace {

using words::Tone;

class BestsPage final : public TableScreen {
public:
    BestsPage(Context& shared, RecordsView& view) : TableScreen(shared, view.frame), view_(view) {}

    void enter(Instant /*now*/) override {
        const words::Words& words = context.look.words;
        rows_.clear();
        about_.clear();
        games.clear();
        headline = {{context.profile
                         .ask([&](store::Store& store) {
                             const std::vector<GameFigures> played =
                                 store.figures(view_.contest, context.profile.player);
                             const Statistics all = statistics_of(view_.contest, played);
                             view_.lists_each_bbbv ? add_best_of_each_bbbv(store, played)
                                                   : add_bests(store, all);
                             return words::games_summary(words, all);
                         })
                         .or_note(fault)}};
        caption = rows_.empty() ? words("progress.no_wins") : "";
        own_tips = {rows_.empty() && !view_.lists_each_bbbv
                        ? Tip()
                        : tip_for(context.look,
                                  view_.lists_each_bbbv ? "tip.all_bests" : "tip.by_bbbv",
                                  Action::odds, Need::useful)};
        rows_changed();
        after({});
    }

private:
    [[nodiscard]] words::TableLines table(int width) const override {
        return words::lined_up(context.look.words,
                               {{nullptr, '<'}, {nullptr, '>'}, {nullptr, '<', 1}}, rows_, width);
    }

    void after(std::optional<Action> action) override {
        if (action == Action::odds) {
            view_.lists_each_bbbv = !view_.lists_each_bbbv;
            selection.row = 0;
            enter({});
        }
        if (!rows_.empty()) {
            caption = context.look.words(about_[selection.row]);
        }
    }

    void add(const std::string& name, const char* about, const std::string& figure,
             const std::string& note) {
        about_.push_back(about);
        rows_.push_back(
            {name,
             {figure, rows_.empty() && !view_.lists_each_bbbv ? Tone::best : Tone::plain},
             {note, Tone::muted}});
        games.emplace_back();
    }

    void add_win(store::Store& store, const std::string& name, const char* about,
                 const std::string& figure, const GameFigures& win) {
        const words::Words& words = context.look.words;
        add(name, about, figure,
            words.list(
                std::array{words::when_text(words, win.date),
                           win.is_imported() ? words::unranked_title(words, win.unranked) : ""}));
        games.back() = store.summary(win.id).value_or(Summary());
    }

    void add_bests(store::Store& store, const Statistics& all) {
        const words::Words& words = context.look.words;
        if (const auto& win = all.by_time) {
            add_win(store, words("bests.time"), "bests.about_time",
                    words::exact_time(words, win->time), *win);
        }
        if (const auto& win = all.by_time_without_flags) {
            add_win(store, words("bests.no_flags"), "bests.about_no_flags",
                    words::exact_time(words, win->time), *win);
        }
        if (const auto& win = all.by_speed) {
            add_win(store, words("table.speed"), "bests.about_speed",
                    words::speed_text(words, win->speed()), *win);
        }
        if (const auto& win = all.by_efficiency) {
            add_win(store, words("table.efficiency"), "bests.about_efficiency",
                    words::cut_percent(words, win->efficiency()), *win);
        }
        if (all.longest_streak > 0) {
            add(words("table.streak"), "bests.about_streak", std::to_string(all.longest_streak),
                words("bests.now", all.streak));
        }
        if (all.mastery) {
            add(words("table.mastery"), "bests.about_mastery", std::to_string(*all.mastery),
                words("bests.in_hundred"));
        }
        const Sums sums = store.sums(view_.contest, context.profile.player);
        if (sums.standard) {
            add(words("bests.sum"), "bests.about_sum", words::exact_time(words, *sums.standard),
                "");
        }
        if (sums.world) {
            add(words("bests.world_sum"), "bests.about_world_sum",
                words::exact_time(words, *sums.world), "");
        }
    }

    void add_best_of_each_bbbv(store::Store& store, std::span<const GameFigures> played) {
        const words::Words& words = context.look.words;
        for (const auto& [bbbv, win] : best_of_each_bbbv(played)) {
            add_win(store, words("result.bbbv", bbbv), "bests.about_bbbv",
                    words::exact_time(words, win.time), win);
        }
    }

    RecordsView& view_;
    std::vector<words::Cells> rows_;
    std::vector<const char*> about_; // For each row, the sentence that explains it.
};

} // namespace

std::unique_ptr<Screen> bests_page(Context& context, RecordsView& view) {
    return std::make_unique<BestsPage>(context, view);
}

} // namespace mines::screens
