#pragma once

#include "../board/board_mouse.hpp"
#include "../board/effect.hpp"
#include "advice.hpp"
#include "coach.hpp"
#include "pace.hpp"

namespace mines::ui {

/// All that is shown of the context's session, and what has to be remembered to show it.
class GameDisplay {
public:
    explicit GameDisplay(Context& context) : coach(context), context_(context) { board_changed(); }

    /// The session is another one.
    void game_changed();
    void board_changed();
    [[nodiscard]] bool shows_effects() const;
    /// Starts the effect for a move at this cell.
    void cells_opened(Position at, const PlayerView& before, Instant now);
    /// The player has left or paused.
    void stop();

    /// `prompts` are the screen's own words.
    void draw(Canvas& canvas, const BoardMouse& mouse, bool paused,
              const std::vector<Span>& prompts, Instant now);
    [[nodiscard]] std::optional<Instant> next_frame(Instant now) const;

    BoardView view;
    Coach coach;
    IdleMove idle;
    /// At the end the cursor hides until it moves, so that the result is the one loud thing.
    bool hides_cursor = true;

private:
    void show_play(BoardPage& page, const BoardMouse& mouse, const std::vector<Span>& prompts,
                   Instant now);
    void show_ending(BoardPage& page, const std::vector<Span>& prompts, Instant now) const;
    void show_answers(BoardPage& page, const std::vector<Span>& prompts, Instant now) const;
    void show_pace_if_wanted(BoardPage& page, Instant now);

    Context& context_;
    std::optional<Effect> effect_;
    std::optional<store::Standing> standing_;
    std::optional<Pace> best_pace_;
    bool has_read_pace_ = false;
};

} // namespace mines::ui
