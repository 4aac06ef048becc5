#include "front/screens/dialogs/choice_screen.hpp"
#include "front/screens/dialogs/table_screen.hpp"
#include "game/words/figures.hpp"
#include "library/unicode/width.hpp"
#include "records_screens.hpp"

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
                                      words::level_title(words, win.contest.level),
                                      words::exact_time(context.look.words, win.time)});
        choices = {{.name = words("records.race_ghost"),
                    .choose = [win](Context& same) { return race_against(same, win); },
                    .about = words("records.about_ghost")},
                   {words("records.watch_replay"), "", std::move(watch)}};
    }
};

class ScoresScreen final : public TableScreen {
public:
    explicit ScoresScreen(Context& shared) : TableScreen(shared) {
        contests_ = context.profile.ask([](store::Store& store) { return store.contests(); })
                        .or_note(fault);
        of_week_ = context.profile.ask([](store::Store& store) { return store.bests_of_week(); })
                       .or_empty();
        if (context.solo.session) {
            const auto played =
                std::ranges::find(contests_, contest_of(context.solo.session->recording()));
            shown_ = played == contests_.end() ? 0 : played - contests_.begin();
        }
        load();
    }

private:
    [[nodiscard]] words::TableLines table(int width) const override {
        return words::leaderboard_table(context.look.words, games, width);
    }

    [[nodiscard]] bool offers_ghost() const override {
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
            shows_all_ = !shows_all_;
            load();
        }
        if (!contests_.empty() && (action == Action::left || action == Action::right)) {
            shown_ =
                (shown_ + (action == Action::left ? contests_.size() - 1 : 1)) % contests_.size();
            load();
        }
    }

    void load() {
        constexpr int places = 100;
        const words::Words& words = context.look.words;
        title = words("menu.scores");
        caption = words("records.no_scores");
        if (!contests_.empty()) {
            const Contest& contest = contests_[shown_];
            games =
                context.profile
                    .ask([&](store::Store& store) {
                        return store.games(store::GameQuery::leaders(contest), places, !shows_all_);
                    })
                    .or_note(fault);
            title = words("records.scores_of", words::contest_title(words, contest));
            caption = words.sentences(std::array{
                words::best_text(words, "club.this_week", best_in(of_week_, contest)),
                words(shows_all_ ? "records.every_win" : "records.best_of_each"),
                contests_.size() > 1 ? words("records.board", shown_ + 1, contests_.size()) : ""});
            own_tips = {contests_.size() > 1
                            ? named_tip(context.look, "tip.other_board", {Key::left, Key::right})
                            : Tip(),
                        tip_for(context.look, shows_all_ ? "tip.best_of_each" : "tip.every_win",
                                Action::flag)};
        }
        rows_changed();
        selection.row = 0;
    }

    std::vector<Contest> contests_;
    std::vector<Summary> of_week_;
    std::size_t shown_ = 0;
    bool shows_all_ = false;
};

} // namespace

std::unique_ptr<Screen> scores_screen(Context& context) {
    return std::make_unique<ScoresScreen>(context);
}

} // namespace mines::screens
