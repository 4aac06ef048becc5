#include "front/screens/dialogs/choice_screen.hpp"
#include "front/screens/dialogs/dialogs.hpp"
#include "front/screens/dialogs/table_screen.hpp"
#include "game/play/daily.hpp"
#include "game/words/figures.hpp"
#include "records_screens.hpp"

namespace mines::screens {
namespace {

class FriendsScreen final : public TableScreen {
public:
    FriendsScreen(Context& shared, int day) : TableScreen(shared) {
        games = context.profile.ask([&](store::Store& store) { return store.daily_games(day); })
                    .or_note(fault);
        title = context.look.words("contest.daily", words::day_text(day));
        caption = games.empty() ? context.look.words("daily.nobody") : "";
    }

private:
    [[nodiscard]] words::TableLines table(int width) const override {
        return words::daily_table(context.look.words, games, width);
    }
};

class DailiesScreen final : public ChoiceScreen {
public:
    using ChoiceScreen::ChoiceScreen;

    void enter(Instant /*now*/) override {
        constexpr std::size_t days_listed = 30;
        const Look& look = context.look;
        choices.clear();
        days_.clear();
        for (int day = play::today(); days_.size() < days_listed; day = play::day_before(day)) {
            days_.push_back(day);
            const auto result = play::daily_result(context.profile, day);
            const std::optional<Summary>& game = result.value.first_try;
            choices.push_back(
                {.name = words::day_text(day),
                 .value = result_text(result),
                 .choose = leading_to(Request{.kind = request::Kind::daily, .day = day}),
                 .value_role = role_of(game ? game->outcome : Outcome::unfinished)});
        }
        title = look.words("menu.dailies");
        more_tips = {tip_for(look, "tip.friends", Action::review),
                     tip_for(look, "tip.share_daily", Action::share)};
    }

private:
    [[nodiscard]] std::string result_text(const store::Answer<play::DailyResult>& answer) const {
        const words::Words& words = context.look.words;
        const auto& [result, fault] = answer;
        if (!result.first_try) {
            return words(fault ? "daily.unreadable" : "daily.not_played");
        }
        const Summary& game = *result.first_try;
        return words.list(std::array{
            game.outcome == Outcome::won ? words("daily.won", words::exact_time(words, game.time))
                                         : words("outcome." + std::string(name_of(game.outcome))),
            result.place > 0 ? words("daily.place", result.place, result.players) : "",
            game.ranked ? "" : words("game.practice")});
    }

    Next act(Action action) override {
        const int day = days_[selection.row];
        if (action == Action::review) {
            return {.open = std::make_unique<FriendsScreen>(context, day)};
        }
        if (action != Action::share) {
            return ChoiceScreen::act(action);
        }
        const auto [result, fault] = play::daily_result(context.profile, day);
        context.remark = context.look.words.explain(fault.value_or(Fault("daily.finish_first")));
        return {.open = result.is_finished() ? share_screen(context, result) : nullptr};
    }

    std::vector<int> days_;
};

} // namespace

std::unique_ptr<Screen> dailies_screen(Context& context) {
    return std::make_unique<DailiesScreen>(context);
}

} // namespace mines::screens
