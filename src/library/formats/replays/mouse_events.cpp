#include "mouse_events.hpp"

#include "mines/core/fault.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace mines::formats {
namespace {

Recording blank_recording(Layout layout, MouseRules rules) {
    Recording recording = recording_of(std::move(layout));
    recording.rules.question_marks = rules.marks || rules.marks_may_switch;
    return recording;
}

} // namespace

Mouse::Mouse(Layout layout, MouseRules rules)
    : rules_(rules), recording_(blank_recording(std::move(layout), rules)),
      game_(game_at_start(recording_)) {
    if (rules.cell_size < 1) {
        throw Fault("file.bad_cell_size");
    }
}

void Mouse::feed(MouseEvent event) {
    if (game_.is_over() || event.action == MouseAction::move) {
        return;
    }
    now_ = event.time;
    const std::int64_t row = event.y / rules_.cell_size;
    const std::int64_t column = event.x / rules_.cell_size;
    cell_.reset();
    if (event.x >= 0 && event.y >= 0 && row < game_.size().height && column < game_.size().width) {
        cell_ = {static_cast<int>(row), static_cast<int>(column)};
    }
    switch (resolved(event.action)) {
    case MouseAction::shift_left_down: buttons_.press_left(true); break;
    case MouseAction::left_down: buttons_.press_left(); break;
    case MouseAction::left_up: follow(buttons_.release_left()); break;
    case MouseAction::right_down:
        follow(buttons_.press_right(cell_ && !game_.view().is_open(*cell_)));
        break;
    case MouseAction::right_up: follow(buttons_.release_right()); break;
    case MouseAction::middle_down: buttons_.press_middle(); break;
    case MouseAction::middle_up: follow(buttons_.release_middle(game_.has_started())); break;
    case MouseAction::both_down: buttons_.press_both(); break;
    case MouseAction::preset_flag: flag(); break;
    case MouseAction::switch_marks: rules_.marks = !rules_.marks; break;
    default: break;
    }
}

Source Mouse::finish(int mode) && {
    // Such a game may be whole by our rules too. If it is not, our result would be wrong.
    if (mode >= first_assisted_mode && game_.status() != Status::won) {
        throw Fault("file.other_rules");
    }
    const bool is_no_guess = mode == no_guess_mode || mode == no_guess_mode + 1;
    recording_.rules.dealing = is_no_guess ? Dealing::no_guess : Dealing::plain;
    // In their ordinary modes, all these programs spare only the first cell.
    recording_.rules.first_click =
        is_no_guess || mode == opening_mode ? FirstClick::opening : FirstClick::safe;
    // In these the mines lie where they were dealt, unseen, and every click is the player's own.
    constexpr std::array fair_modes{0, 3, opening_mode, no_guess_mode, no_guess_mode + 1};
    return {std::move(recording_), true, std::ranges::count(fair_modes, mode) == 0};
}

MouseAction Mouse::resolved(MouseAction action) const {
    switch (action) {
    case MouseAction::left_changed:
        return buttons_.holds_left() ? MouseAction::left_up : MouseAction::left_down;
    case MouseAction::right_changed:
        return buttons_.holds_right() ? MouseAction::right_up : MouseAction::right_down;
    case MouseAction::middle_changed:
        return buttons_.holds_middle() ? MouseAction::middle_up : MouseAction::middle_down;
    default: return action;
    }
}

void Mouse::follow(Gesture gesture) {
    switch (gesture) {
    case Gesture::reveal:
        if (!cell_ && !game_.has_started()) {
            break; // The player thought better of the first click, which costs nothing.
        }
        click(rules_.left_chords && cell_ && game_.view().is_open(*cell_) ? Verb::chord
                                                                          : Verb::reveal);
        break;
    case Gesture::idle_press: before_idle_press_ = recording_.log.size(); [[fallthrough]];
    case Gesture::flag: flag(); break;
    case Gesture::idle_chord: take_back_idle_press(); [[fallthrough]];
    case Gesture::chord:
        if (cell_) {
            click(Verb::chord);
        }
        break;
    case Gesture::idle_click:
    case Gesture::none: break;
    }
}

void Mouse::take_back_idle_press() {
    --recording_.clicks.right;
    if (recording_.log.size() == before_idle_press_ + 1 &&
        recording_.log.back().move.verb == Verb::flag) {
        recording_.log.pop_back();
    }
}

void Mouse::flag() {
    click(Verb::flag);
    if (cell_ && !rules_.marks && game_.face_at(*cell_) == Face::question) {
        play(Verb::flag,
             Entry::Kind::joined_move); // Marks are off for now, so it goes straight past.
    }
}

void Mouse::click(Verb verb) {
    recording_.clicks.count(verb);
    if (cell_) {
        play(verb, Entry::Kind::move);
    }
}

void Mouse::play(Verb verb, Entry::Kind kind) {
    if (!game_.has_started() && !rules_.clock_starts_at_zero) {
        started_at_ = now_;
    }
    const Move move{verb, *cell_, std::max(game_.time(), now_ - started_at_)};
    recording_.log.push_back({kind, move});
    game_.play(move);
}

} // namespace mines::formats
