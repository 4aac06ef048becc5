#include "cursor_keys.hpp"

#include <utility>

namespace mines::screens {
namespace {

/// Up and Down keep the column, so on hexagons they zigzag and undo each other.
Position shifted(Size size, Position from, Position direction, int steps) {
    const Position to =
        size.wrapped({from.row + direction.row * steps, from.column + direction.column * steps});
    return {std::clamp(to.row, 0, size.height - 1), std::clamp(to.column, 0, size.width - 1)};
}

/// Stops on the first cell whose ground differs from that of the cell before it.
Position skipped(const PlayerView& view, Position from, Position direction, int times) {
    for (Position last_stop = from; times > 0;) {
        const Position next = shifted(view.size(), from, direction, 1);
        if (next == from) {
            break;
        }
        if (view.is_open(next) != view.is_open(from)) {
            --times;
            last_stop = next;
        } else if (next == last_stop) { // All the way round, with nothing to stop at.
            return next;
        }
        from = next;
    }
    return from;
}

/// Looks in growing squares, so the cost follows the distance and not the size of the board.
template <class Test>
std::optional<Position> nearest_cell(Size size, Position from, Test wanted) {
    for (int reach = 8;; reach *= 4) {
        std::optional<Position> best;
        size.for_area({from.row - reach, from.column - reach},
                      {from.row + reach, from.column + reach}, [&](Position at) {
                          if ((!best || distance(at, from) < distance(*best, from)) && wanted(at)) {
                              best = at;
                          }
                      });
        if ((best && distance(*best, from) <= reach * reach) ||
            reach >= std::max(size.width, size.height)) {
            return best;
        }
    }
}

} // namespace

bool CursorKeys::take_digit(canvas::Key key) {
    const int digit = static_cast<int>(key) - '0';
    if (digit < 0 || digit > 9) {
        return false;
    }
    count_ = std::min(count_ * 10 + digit, longest_side);
    return true;
}

std::optional<Position> CursorKeys::steer(std::optional<settings::Action> action,
                                          const ShownBoard& board, Position from) {
    using enum settings::Action;
    const int count = std::max(1, std::exchange(count_, 0));
    const Size size = board.size();
    switch (action.value_or(help)) {
    case left: return shifted(size, from, {0, -1}, count);
    case down: return shifted(size, from, {1, 0}, count);
    case up: return shifted(size, from, {-1, 0}, count);
    case right: return shifted(size, from, {0, 1}, count);
    case skip_left: return skipped(board.view(), from, {0, -1}, count);
    case skip_down: return skipped(board.view(), from, {1, 0}, count);
    case skip_up: return skipped(board.view(), from, {-1, 0}, count);
    case skip_right: return skipped(board.view(), from, {0, 1}, count);
    case first_column: return Position{from.row, 0};
    case last_column: return Position{from.row, size.width - 1};
    case first_row: return Position{0, from.column};
    case last_row: return Position{size.height - 1, from.column};
    case next_number: return this->next_number(board, from);
    case previous_number: return retrace(from);
    default: return std::nullopt;
    }
}

void CursorKeys::forget_visits() {
    visited_.clear();
    trail_.clear();
}

Position CursorKeys::next_number(const ShownBoard& board, Position from) {
    const auto is_worth_visiting = [&](Position at) {
        return at != from && board.view().is_open(at) && board.view().number_at(at) > 0 &&
               !board.unflagged_around(at).empty() && !visited_.contains(at);
    };
    std::optional<Position> next = nearest_cell(board.size(), from, is_worth_visiting);
    if (!next && !visited_.empty()) { // All were seen, so the tour starts again.
        visited_.clear();
        next = nearest_cell(board.size(), from, is_worth_visiting);
    }
    if (next) {
        visited_.insert({from, *next});
        trail_.push_back(from);
    }
    return next.value_or(from);
}

Position CursorKeys::retrace(Position from) {
    if (trail_.empty()) {
        return from;
    }
    const Position back = trail_.back();
    trail_.pop_back();
    visited_.erase(from);
    return back;
}

} // namespace mines::screens
