#include "front/screens/dialogs/dialogs.hpp"
#include "game/play/daily.hpp"
#include "game/words/figures.hpp"
#include "pages.hpp"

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

class DailiesPage final : public TableScreen {
public:
    using TableScreen::TableScreen;

    void enter(Instant /*now*/) override {
        constexpr std::size_t days_listed = 30;
        const Look& look = context.look;
        rows_.clear();
        days_.clear();
        for (int day = today(); days_.size() < days_listed; day = play::day_before(day)) {
            days_.push_back(day);
            rows_.push_back(
                {words::day_text(day), result_cell(play::daily_result(context.profile, day))});
        }
        own_tips = {tip_for(look, "tip.play", Key::enter),
                    tip_for(look, "tip.friends", Action::review),
                    tip_for(look, "tip.share_daily", Action::share)};
        rows_changed();
    }

    Next press(Key key, Instant now) override {
        const std::optional<Action> action = list_action(context.look, key);
        const int day = days_[selection.row];
        if (action == Action::review) {
            return {.open = std::make_unique<FriendsScreen>(context, day)};
        }
        if (action != Action::share) {
            return TableScreen::press(key, now);
        }
        const auto [result, trouble] = play::daily_result(context.profile, day);
        context.remark = context.look.words.explain(trouble.value_or(Fault("daily.finish_first")));
        return {.open = result.is_finished() ? share_screen(context, result) : nullptr};
    }

private:
    [[nodiscard]] words::TableLines table(int width) const override {
        return words::lined_up(context.look.words, {{nullptr, '<'}, {nullptr, '<'}}, rows_, width);
    }
    [[nodiscard]] int row_count() const override { return static_cast<int>(rows_.size()); }

    Next open_row(bool /*confirmed*/) override {
        return {.open = Request{.kind = request::Kind::daily, .day = days_[selection.row]}};
    }

    [[nodiscard]] words::Cell result_cell(const store::Answer<play::DailyResult>& answer) const {
        const words::Words& words = context.look.words;
        const play::DailyResult& result = answer.value;
        if (!result.first_try) {
            return {words(answer.fault ? "daily.unreadable" : "daily.not_played"),
                    words::Tone::muted};
        }
        const Summary& game = *result.first_try;
        return {words.list(std::array{
                    game.outcome == Outcome::won
                        ? words("daily.won", words::exact_time(words, game.time))
                        : words::outcome_text(words, game.outcome),
                    result.place > 0 ? words("daily.place", result.place, result.players) : "",
                    game.is_ranked() ? "" : words::unranked_title(words, game.unranked)}),
                words::tone_of(game.outcome)};
    }

    std::vector<int> days_;
    std::vector<words::Cells> rows_;
};

} // namespace

std::unique_ptr<Screen> dailies_page(Context& context, RecordsView& view) {
    return std::make_unique<DailiesPage>(context, view.frame);
}

} // namespace mines::screens
