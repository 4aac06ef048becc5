#include "buttons.hpp"

#include <utility>

namespace mines {

void Buttons::press_left(bool shift) {
    left_has_chorded_ = left_has_chorded_ && left_;
    left_ = true;
    shift_ = shift_ || shift;
}

Gesture Buttons::release_left() {
    if (!std::exchange(left_, false)) {
        return Gesture::none;
    }
    if (std::exchange(shift_, false) || right_) {
        return finish_chord();
    }
    return left_has_chorded_ ? Gesture::none : Gesture::reveal;
}

Gesture Buttons::press_right(bool on_covered_cell) {
    if (std::exchange(right_, true)) {
        return Gesture::none;
    }
    right_is_idle_ = !left_ && !on_covered_cell;
    if (left_) {
        return Gesture::none;
    }
    return right_is_idle_ ? Gesture::idle_press : Gesture::flag;
}

Gesture Buttons::release_right() {
    if (!std::exchange(right_, false)) {
        return Gesture::none;
    }
    if (left_) {
        left_has_chorded_ = true;
        return finish_chord();
    }
    return std::exchange(right_is_idle_, false) ? Gesture::idle_click : Gesture::none;
}

Gesture Buttons::release_middle(bool clock_runs) {
    middle_ = false;
    return clock_runs ? Gesture::chord : Gesture::none;
}

Gesture Buttons::pending() const {
    if (middle_ || (left_ && (right_ || shift_))) {
        return Gesture::chord;
    }
    return left_ && !left_has_chorded_ ? Gesture::reveal : Gesture::none;
}

Gesture Buttons::finish_chord() {
    return std::exchange(right_is_idle_, false) ? Gesture::idle_chord : Gesture::chord;
}

} // namespace mines
