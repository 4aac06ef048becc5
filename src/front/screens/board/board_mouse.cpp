#include "board_mouse.hpp"

#include "game/play/seat.hpp"

namespace mines::screens {

std::optional<Move> BoardMouse::take(const MouseReport& report, const Geometry& geometry,
                                     const ShownBoard& board, Instant now) {
    // A quick player has not seen such a flag yet, and clicks to place it.
    constexpr Millis fresh_for{1500};
    cell_ = geometry.cell_under(report.at);
    const std::optional<Move> move = move_for(gesture_of(report, board), board);
    if (!move || move->verb != Verb::flag) {
        return move;
    }
    std::erase_if(fresh_flags_, [&](const auto& flag) { return flag.second <= now; });
    for (const Position at : board.flags_wanted_by(move->at)) {
        fresh_flags_[at] = now + fresh_for;
    }
    const bool is_fresh = fresh_flags_.erase(move->at) > 0 && board.face_at(move->at) == Face::flag;
    return is_fresh ? std::nullopt : move;
}

std::optional<Move> BoardMouse::move_for(Gesture gesture, const ShownBoard& board) const {
    if (!cell_) {
        return std::nullopt;
    }
    const auto press = [&](Verb verb) {
        return play::move_of_one_press(verb, *cell_, board, assists);
    };
    switch (gesture) {
    case Gesture::reveal: return press(left_click_flags(board) ? Verb::flag : Verb::reveal);
    case Gesture::flag: return Move{Verb::flag, *cell_};
    case Gesture::chord:
    case Gesture::idle_chord: return Move{Verb::chord, *cell_};
    case Gesture::idle_click:
        return board.view().is_open(*cell_) ? std::optional(press(Verb::flag)) : std::nullopt;
    default: return std::nullopt;
    }
}

Gesture BoardMouse::gesture_of(const MouseReport& report, const ShownBoard& board) {
    using canvas::Button;
    if (report.kind == MouseReport::Kind::release) {
        switch (report.button) {
        case Button::left: return buttons_.release_left();
        case Button::right: return buttons_.release_right();
        case Button::middle:
            return buttons_.release_middle(buttons_.holds_middle() && board.has_started());
        }
    } else if (report.kind == MouseReport::Kind::press) {
        switch (report.button) {
        case Button::left: buttons_.press_left(report.shift); break;
        case Button::right: return buttons_.press_right(cell_ && !board.view().is_open(*cell_));
        case Button::middle: buttons_.press_middle(); break;
        }
    }
    return Gesture::none;
}

bool BoardMouse::left_click_flags(const ShownBoard& board) const {
    const PlayerView& view = board.view();
    return flag_mode &&
           (!view.is_open(*cell_) || view.covered_around(*cell_).size() == view.number_at(*cell_));
}

void BoardMouse::decorate(BoardPage& page, const ShownBoard& board) const {
    const Gesture pending = buttons_.pending();
    if (!cell_ || pending == Gesture::none || !board.size().contains(*cell_)) {
        return;
    }
    const bool chords = pending == Gesture::chord || (assists && board.view().is_open(*cell_));
    const Neighbours around = chords ? board.size().around(*cell_) : Neighbours();
    page.cursor.reset(); // It would hide the cell that matters.
    overlay(page, [&board, around, centre = *cell_](Position at, Tile tile) {
        const Face face = board.face_at(at);
        if ((face == Face::covered || face == Face::question) &&
            (at == centre || std::ranges::count(around, at) > 0)) {
            tile.role = Role::pressed;
        }
        return tile;
    });
}

} // namespace mines::screens
