#pragma once

#include "front/screens/board/live_board.hpp"
#include "front/screens/coach/proof_display.hpp"
#include "front/screens/screen.hpp"
#include "game/learn/runner.hpp"

namespace mines::screens {

/// What a lesson and a drill have in common: one exercise after another, on a live board.
class ExerciseScreen : public Screen, private Seat {
public:
    /// The arguments after the context are those of its runner.
    template <class... What>
    explicit ExerciseScreen(Context& shared, What... what)
        : context(shared), runner(shared.profile, what...),
          live_(*this, shared.look, shared.settings) {}

    Next press(Key key, Instant now) final;
    Next point(const MouseReport& report, Instant now) final;
    void draw(Canvas& canvas, Instant now) final;
    [[nodiscard]] std::optional<Instant> wake_at(Instant now) const override;
    [[nodiscard]] bool takes_key(Key key) const final;
    [[nodiscard]] bool refuses_repeat() const final { return has_news_; }
    void enter(Instant now) override;
    void leave(Instant now) override;
    void suspend(Instant /*now*/) final { live_.stop(); }

protected:
    /// Sets the page's title and bar.
    virtual void describe(BoardPage& page) const = 0;
    /// Begins the next exercise, if there is one yet.
    virtual Next go_on(Instant now) = 0;
    /// While there is no exercise.
    virtual void draw_without_board(Canvas& /*canvas*/) {}

    /// Call it when the runner has begun an exercise.
    void show_exercise();

    Context& context;
    learn::Runner runner;
    std::optional<learn::Exercise>& exercise = runner.exercise;

private:
    [[nodiscard]] const ShownBoard& board() const final { return exercise->board(); }
    [[nodiscard]] Millis elapsed(Instant now) const final { return exercise->elapsed(now); }
    [[nodiscard]] Position& cursor() const final { return exercise->game().cursor; }
    [[nodiscard]] bool can_move() const final { return !exercise->is_solved(); }
    void send(Move move, Instant now) final;

    /// The move that a pattern's lesson works out before it gives its task. Usually null.
    [[nodiscard]] const solver::Hint* example() const;
    /// True while the screen says that the last move was wrong.
    [[nodiscard]] bool is_wrong() const { return ruling_ && ruling_->is_wrong(); }
    void clear_answers();
    void show_proof_of(BoardPage& page, const solver::Hint& proof, const std::string& lead) const;
    void show_success(BoardPage& page) const;
    void show_answers(BoardPage& page) const;
    void offer(BoardPage& page) const;

    LiveBoard live_;
    std::optional<learn::Ruling> ruling_;
    std::optional<solver::Hint> hint_;
    Reading reading_;
    bool has_news_ = false;
    bool has_more_steps_ = false; // The proof on the screen goes on to another page.
};

} // namespace mines::screens
