#include "front/screens/dialogs/choice_screen.hpp"
#include "game/learn/wording.hpp"
#include "game/words/figures.hpp"
#include "library/unicode/width.hpp"
#include "pages.hpp"

namespace mines::screens {

namespace {

Destination race_against(Context& context, const Summary& win) {
    try {
        return ToTable{play::against(context.profile, *context.host.connector,
                                     {.level = win.contest.level},
                                     {play::ghost_of_game(context.profile, win)})};
    } catch (const Fault& fault) {
        context.remark = context.look.words.explain(fault);
        return nullptr;
    }
}

class FriendsScoreScreen final : public ChoiceScreen {
public:
    FriendsScoreScreen(Context& shared, const Summary& win,
                       std::function<Destination(Context&)> watch)
        : ChoiceScreen(shared) {
        const words::Words& words = context.look.words;
        title = words.list(std::array{unicode::shortened(unicode::printable(win.player), 30),
                                      words::contest_title(words, win.contest),
                                      words::exact_time(context.look.words, win.time)});
        choices = {{.name = words("records.race_ghost"),
                    .choose = [win](Context& same) { return race_against(same, win); },
                    .about = words("records.about_ghost")},
                   {words("records.watch_replay"), "", std::move(watch)}};
    }
};

class LeaderboardPage final : public TableScreen {
public:
    LeaderboardPage(Context& shared, RecordsView& view)
        : TableScreen(shared, view.frame), view_(view) {
        leaders_.contest = view.contest;
        leaders_.contest->day = view.contest.day > 0 ? today() : 0;
        load();
    }

private:
    [[nodiscard]] words::TableLines table(int width) const override {
        return words::leaderboard_table(context.look.words, games, width);
    }

    [[nodiscard]] const char* enter_tip() const override {
        return offers_ghost() ? "tip.open" : "tip.watch";
    }

    [[nodiscard]] bool offers_ghost() const {
        const Summary& win = games[selection.row];
        return context.host.connector != nullptr && win.player != context.profile.player &&
               win.contest.day == 0 && win.contest.level.size.area() <= largest_area;
    }

    Next open_row(bool confirmed) override {
        if (!offers_ghost()) {
            return TableScreen::open_row(confirmed);
        }
        return {.open = std::make_unique<FriendsScoreScreen>(
                    context, games[selection.row],
                    [this](Context&) { return open_game(Action::reveal, false).open; })};
    }

    void after(std::optional<Action> action) override {
        if (action == Action::flag) {
            leaders_.only_without_flags = !leaders_.only_without_flags;
        } else if (action == Action::odds) {
            leaders_.order = order_after(leaders_.order, store::leaderboard_orders);
        } else if (action == Action::review) {
            view_.lists_every_win = !view_.lists_every_win;
        } else {
            return;
        }
        load();
    }

    void load() {
        constexpr int places = 100;
        const Look& look = context.look;
        const words::Words& words = look.words;
        const bool every_win = view_.lists_every_win;
        std::optional<Summary> of_week;
        games = context.profile
                    .ask([&](store::Store& store) {
                        of_week = store.best_of_week(*leaders_.contest);
                        return every_win ? store.games(leaders_, places)
                                         : store.best_of_each(leaders_, places);
                    })
                    .or_note(fault);
        headline = {
            {words.list(std::array{leaders_.contest->day > 0 ? words("today.title") : "",
                                   words(every_win ? "records.every_win" : "records.best_of_each"),
                                   learn::order_text(words, leaders_)}),
             Role::strong}};
        caption = games.empty() ? words(leaders_.only_without_flags ? "records.none_match"
                                                                    : "records.no_scores")
                                : words::best_text(words, "club.this_week", of_week);
        own_tips = {tip_for(look, "tip.sort", Action::odds, Need::useful),
                    tip_for(look, leaders_.only_without_flags ? "tip.with_flags" : "tip.no_flags",
                            Action::flag, Need::useful),
                    tip_for(look, every_win ? "tip.best_of_each" : "tip.every_win", Action::review,
                            Need::extra)};
        rows_changed();
        selection.row = 0;
    }

    RecordsView& view_;
    store::GameQuery& leaders_ = view_.leaders;
};

} // namespace

std::unique_ptr<Screen> leaderboard_page(Context& context, RecordsView& view) {
    return std::make_unique<LeaderboardPage>(context, view);
}

} // namespace mines::screens
