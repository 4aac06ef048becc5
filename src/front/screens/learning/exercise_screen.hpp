#pragma once

#include "front/screens/board/live_board.hpp"
#include "front/screens/coach/proof_display.hpp"
#include "front/screens/screen.hpp"
#include "game/learn/exercise.hpp"

namespace mines::screens {

/// What a lesson and a drill have in common: one exercise after another, on a live board.
class ExerciseScreen : public Screen, private Seat {
public:
    explicit ExerciseScreen(Context& shared)
        : context(shared), live_(*this, shared.look, shared.settings) {}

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
    struct Brief {
        std::string idea;
        std::string task;
        std::optional<solver::Hint> example; ///< It is worked out before the task is given.
        bool is_timed = false;
    };

    /// Sets the page's title and bar.
    virtual void describe(BoardPage& page) const = 0;
    /// Once for each exercise, when it is solved.
    virtual void solved(const learn::Exercise& done, Instant now) = 0;
    /// The player wants the next one, whether or not this one is solved.
    virtual Next go_on(Instant now) = 0;
    /// While there is no exercise.
    virtual void draw_without_board(Canvas& /*canvas*/) {}

    void begin(const Recording& position, learn::Goal goal, Position cursor, Brief brief,
               Instant now);

    Context& context;
    std::optional<learn::Exercise> exercise;

private:
    [[nodiscard]] const ShownBoard& board() const final { return exercise->board(); }
    [[nodiscard]] Millis elapsed(Instant now) const final { return exercise->elapsed(now); }
    [[nodiscard]] Position& cursor() const final { return cursor_; }
    [[nodiscard]] bool can_move() const final { return !exercise->is_solved(); }
    void send(Move move, Instant now) final;

    void clear_answers();
    void show_answers(BoardPage& page) const;
    void offer(BoardPage& page) const;

    LiveBoard live_;
    mutable Position cursor_;
    std::optional<learn::Ruling> ruling_;
    std::optional<solver::Hint> hint_;
    Brief brief_;
    Reading reading_;
    bool has_news_ = false;
};

} // namespace mines::screens
