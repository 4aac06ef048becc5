#pragma once

#include <cstdint>

namespace mines {

/// What a press or a release asks for, at the place where it happens.
enum class Gesture : std::uint8_t {
    none,
    reveal,
    flag,
    chord,
    idle_press, ///< The right button went down with no cell to flag. A chord may follow.
    idle_click, ///< After an idle press, the right button came up without making a chord.
    idle_chord, ///< An idle press became a chord, and the two count as one click.
};

/// The standard button rules, for replays and the live mouse alike: a flag acts on the press, and
/// a reveal or a chord on the release. A repeated press and a release with no press do nothing.
class Buttons {
public:
    /// With Shift held, the left button makes a chord by itself.
    void press_left(bool shift = false);
    [[nodiscard]] Gesture release_left();
    [[nodiscard]] Gesture press_right(bool on_covered_cell);
    [[nodiscard]] Gesture release_right();
    void press_middle() { middle_ = true; }
    [[nodiscard]] Gesture release_middle(bool clock_runs);
    /// Presses left and right at the same instant, so that no flag is set.
    void press_both() { left_ = right_ = true; }

    [[nodiscard]] bool holds_left() const { return left_; }
    [[nodiscard]] bool holds_right() const { return right_; }
    [[nodiscard]] bool holds_middle() const { return middle_; }
    /// What letting go would do now: a reveal, a chord or nothing.
    [[nodiscard]] Gesture pending() const;

private:
    Gesture finish_chord();

    bool left_ = false;
    bool right_ = false;
    bool middle_ = false;
    bool shift_ = false;
    bool left_has_chorded_ = false; // The held left button has been part of a chord.
    bool right_is_idle_ = false;    // The held right button changed no cell.
};

} // namespace mines
