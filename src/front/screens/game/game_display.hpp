#pragma once

#include "front/screens/board/live_board.hpp"
#include "front/screens/coach/coach.hpp"
#include "front/screens/coach/shortest_way.hpp"
#include "front/screens/context.hpp"
#include "game/learn/demands.hpp"
#include "game/play/daily.hpp"
#include "pace.hpp"

namespace mines::screens {

/// All that is shown of a solo game, and what has to be remembered to show it.
class GameDisplay {
public:
    GameDisplay(Context& context, Seat& seat)
        : board(seat, context.look, context.settings), coach(seat, context.look, context.worker),
          context_(context) {}

    void game_changed(const play::Session& session);
    /// Asks anew for the odds, the verdict, the grade and the place on the leaderboard.
    void board_changed(const play::Session& session);

    /// `prompts` are the screen's own words.
    void draw(Canvas& canvas, const play::Session& session, bool paused,
              const std::vector<Span>& prompts, Instant now);
    [[nodiscard]] std::optional<Instant> next_frame(const play::Clock& clock, Instant now) const;

    /// The player's place and streak, once their first try at a daily board has ended.
    [[nodiscard]] const std::optional<play::DailyResult>& daily() const { return ending_.daily; }

    LiveBoard board;
    Coach coach;

private:
    void show_play(BoardPage& page, const play::Session& session, const std::vector<Span>& prompts,
                   Instant now);
    void show_ending(BoardPage& page, const play::Session& session, int fewest_clicks,
                     const std::vector<Span>& prompts, Instant now) const;
    void show_answers(BoardPage& page, const std::vector<Span>& prompts, bool with_coach,
                      Instant now) const;
    void show_pace_if_wanted(BoardPage& page, const play::Session& session, Instant now);

    Context& context_;
    play::Ending ending_;
    std::optional<Dealing> daily_grade_; // A daily's grade is shown until its first reveal.
    std::optional<learn::Demands> demands_;
    play::Worker::Ticket grading_;
    FewestClicks fewest_clicks_;
    bool mentions_course_ = false;
    std::optional<Pace> best_pace_;
    bool has_read_pace_ = false;
};

} // namespace mines::screens
