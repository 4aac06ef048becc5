#pragma once

#include "library/core/buttons.hpp"
#include "mines/formats/source.hpp"

namespace mines::formats {

/// The first twelve values match EVF's event codes, and the first seven match RMV's.
enum class MouseAction : std::uint8_t {
    move = 1,
    left_down,
    left_up,
    right_down,
    right_up,
    middle_down,
    middle_up,
    preset_flag,
    both_down,
    left_changed,
    right_changed,
    middle_changed,
    shift_left_down,
    switch_marks,
};

struct MouseEvent {
    MouseAction action = MouseAction::move;
    Millis time{};
    std::int64_t x = 0; ///< x and y are in pixels from the board's top left corner.
    std::int64_t y = 0;
};

struct MouseRules {
    int cell_size = 16;
    bool marks = false;
    bool marks_may_switch = false;
    bool left_chords = false;          ///< A left click on an open cell is a chord.
    bool clock_starts_at_zero = false; ///< If false, the clock starts at the first reveal.
};

/// Turns every format's mouse events into a recording.
class Mouse {
public:
    Mouse(Layout layout, MouseRules rules);

    void feed(MouseEvent event);

    /// `mode` is the game mode, as EVF and RMV number it. Throws if we cannot follow its rules.
    [[nodiscard]] Source finish(int mode = 0) &&;
    [[nodiscard]] const Game& game() const { return game_; }

private:
    [[nodiscard]] MouseAction resolved(MouseAction action) const;
    void follow(Gesture gesture);
    void take_back_idle_press();
    void flag();
    /// Counts the click, and plays it if the pointer is on the board.
    void click(Verb verb);
    void play(Verb verb, Entry::Kind kind);

    MouseRules rules_;
    Recording recording_;
    Game game_;
    std::optional<Position> cell_; // The cell under the pointer, if it is on the board.
    Millis now_{};
    Millis started_at_{};
    Buttons buttons_;
    std::size_t before_idle_press_ = 0; // The log's length before the latest idle press.
};

// Modes, as EVF and RMV number them.
inline constexpr int known_layout_mode = 1;
inline constexpr int cheat_mode = 2;
inline constexpr int opening_mode = 4; ///< The rules of Windows 7.
inline constexpr int no_guess_mode = 5;
inline constexpr int first_assisted_mode = 11;

} // namespace mines::formats
