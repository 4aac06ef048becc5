#include "drill_screen.hpp"

#include "exercise_screen.hpp"
#include "front/screens/widgets/page.hpp"
#include "game/learn/judging.hpp"
#include "game/learn/wording.hpp"

namespace mines::screens {
namespace {

class DrillScreen final : public ExerciseScreen {
public:
    DrillScreen(Context& shared, learn::Topic topic, Seed seed)
        : ExerciseScreen(shared), drill_(shared.profile, topic, seed),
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
        if (exercise) {
            return;
        }
        puzzle_ = drill_.next();
        if (!puzzle_) {
            judge_.go_on();
            puzzle_ = judge_.is_finished() ? drill_.next_missed() : std::nullopt;
        }
        if (puzzle_) {
            begin(puzzle_->position, puzzle_->goal, puzzle_->cursor,
                  {.task = learn::task_text(context.look.words, *puzzle_), .is_timed = true}, now);
        }
    }

    void describe(BoardPage& page) const override {
        constexpr double full_bar = 10;
        const words::Words& words = context.look.words;
        page.title = learn::drill_title(words, drill_.topic());
        page.target = words("daily.streak", drill_.streak());
        page.progress = std::min(1.0, drill_.streak() / full_bar);
    }

    void solved(const learn::Exercise& done, Instant now) override {
        drill_.record(*puzzle_, done.is_missed(), done.elapsed(now));
    }

    Next go_on(Instant now) override {
        if (!exercise->is_solved()) {
            drill_.record(*puzzle_, true, exercise->elapsed(now));
        }
        exercise.reset();
        has_had_puzzle_ = true;
        find_puzzle(now);
        return {};
    }

    void draw_without_board(Canvas& canvas) override {
        const Look& look = context.look;
        const char* const when_finished =
            has_had_puzzle_ ? "drill.all_solved" : "drill.no_mistakes";
        const auto& trouble = drill_.fault();
        const Span news =
            trouble ? Span{look.words.explain(*trouble), Role::warning}
                    : Span{look.words(judge_.is_finished() ? when_finished : "drill.searching")};
        const Lines lines =
            sentence_lines(look, news, text_columns(canvas.width(), paragraph_columns));
        draw_centred(canvas, look,
                     draw_page(canvas, context, learn::drill_title(look.words, drill_.topic()),
                               {tip_for(look, "tip.back", Key::escape)}, canvas.width(),
                               static_cast<int>(lines.size())),
                     lines);
    }

    learn::Drill drill_;
    std::optional<learn::Puzzle> puzzle_;
    bool has_had_puzzle_ = false;
    learn::BackgroundJudge judge_;
    play::Worker::Ticket timing_;
};

} // namespace

std::unique_ptr<Screen> drill_screen(Context& context, const ToDrill& drill) {
    return std::make_unique<DrillScreen>(context, drill.topic,
                                         drill.seed.value_or(seed_from_clock()));
}

} // namespace mines::screens
