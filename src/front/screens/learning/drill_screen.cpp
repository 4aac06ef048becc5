#include "exercise_screen.hpp"
#include "front/screens/widgets/page.hpp"
#include "game/learn/judging.hpp"
#include "game/learn/wording.hpp"
#include "learning_screens.hpp"

namespace mines::screens {
namespace {

class DrillScreen final : public ExerciseScreen {
public:
    DrillScreen(Context& shared, const Request& request)
        : ExerciseScreen(shared, request.topic, request.seed),
          judge_(
              shared.profile, shared.worker,
              [this](int most) { return learn::newest_unjudged(context.profile, most); },
              [this](std::span<const store::Verdicts>, Instant now) { find_puzzle(now); }) {}

    void enter(Instant now) override {
        ExerciseScreen::enter(now);
        find_puzzle(now);
        if (!drill_.topic().pattern) { // One batch, so that the latest blunders count.
            judge_.go_on();
        }
        if (!drill_.topic().pattern && !drill_.topic().is_mistakes && !timing_) {
            timing_ = context.worker.submit(
                [games = learn::games_to_time(context.profile)](const play::Worker::Stop* stop) {
                    return learn::time_costs_of(games, stop);
                },
                [this](learn::TimeCosts time, Instant) { drill_.follow(std::move(time)); });
        }
    }

    void leave(Instant now) override {
        judge_.stop();
        ExerciseScreen::leave(now);
    }

private:
    /// The player's mistakes are found only as they are needed.
    void find_puzzle(Instant now) {
        const auto find = [this](learn::Drill& drill) {
            if (std::optional<learn::Puzzle> puzzle = drill.next()) {
                return puzzle;
            }
            judge_.go_on();
            return judge_.is_finished() ? drill.next_missed() : std::nullopt;
        };
        if (!exercise && runner.begin(now, find)) {
            show_exercise();
        }
    }

    void describe(BoardPage& page) const override {
        constexpr double full_bar = 10;
        const words::Words& words = context.look.words;
        page.title = learn::drill_title(words, drill_.topic());
        page.target = words("daily.streak", drill_.streak());
        page.progress = std::min(1.0, drill_.streak() / full_bar);
    }

    Next go_on(Instant now) override {
        find_puzzle(now);
        return {};
    }

    void draw_without_board(Canvas& canvas) override {
        const Look& look = context.look;
        const Span news{judge_.is_finished() || drill_.fault()
                            ? learn::farewell_text(look.words, runner)
                            : look.words("drill.searching"),
                        drill_.fault() ? Role::warning : Role::text};
        const Lines lines =
            sentence_lines(look, news, text_columns(canvas.width(), paragraph_columns));
        draw_centred(canvas, look,
                     draw_page(canvas, context, learn::drill_title(look.words, drill_.topic()),
                               {tip_for(look, "tip.back", Key::escape)}, canvas.width(),
                               static_cast<int>(lines.size())),
                     lines);
    }

    learn::Drill& drill_ = *runner.drill;
    learn::BackgroundJudge judge_;
    play::Worker::Ticket timing_;
};

} // namespace

std::unique_ptr<Screen> drill_screen(Context& context, const Request& request) {
    return std::make_unique<DrillScreen>(context, request);
}

} // namespace mines::screens
