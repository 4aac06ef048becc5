#include "field.hpp"

namespace mines::solver {
namespace {

std::array<int, 8> offsets_for(Size size) {
    const int stride = size.width + 2;
    return {-stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1};
}

/// The bit by which the neighbour in this direction sees us.
constexpr unsigned bit_back(int direction) {
    return 0x80U >> direction;
}

} // namespace

Field::Field(Level level)
    : size_(level.size), offsets_(offsets_for(size_)), spots_(stride() * (size_.height + 2)),
      mines_left_(level.mines) {
    cover([](Position) { return true; });
}

Field::Field(const PlayerView& view)
    : size_(view.size()), offsets_(offsets_for(size_)), spots_(stride() * (size_.height + 2)),
      mines_left_(view.level().mines) {
    cover([&](Position at) { return !view.is_open(at); });
    size_.for_each([&](Position at) {
        if (view.is_open(at)) {
            const Cell cell = cell_of(at);
            spots_[cell].number = static_cast<std::int16_t>(view.number_at(at));
            if (unknown_mask(cell) != 0 || need(cell) != 0) {
                clues_.push_back(cell);
                check_later(cell);
            }
        }
    });
}

template <class Test>
void Field::cover(Test is_covered) {
    size_.for_each([&](Position at) {
        if (is_covered(at)) {
            const Cell cell = cell_of(at);
            spots_[cell].known = Known::nothing;
            ++unknown_;
            for (int direction = 0; direction < 8; ++direction) {
                spots_[cell + offsets_[direction]].unknown_mask |=
                    static_cast<std::uint8_t>(bit_back(direction));
            }
        }
    });
    constexpr int usual = 256;
    clues_.reserve(usual);
    settled_.reserve(usual);
    to_check_.reserve(usual);
}

std::vector<Cell> Field::unknown_cells() const {
    std::vector<Cell> cells;
    cells.reserve(unknown_);
    for (Cell cell = 0; cell < cell_count(); ++cell) {
        if (is_unknown(cell)) {
            cells.push_back(cell);
        }
    }
    return cells;
}

void Field::check_later(Cell clue) {
    const int needed = need(clue);
    const int room = unknown_around(clue);
    if ((needed <= 0 || needed >= room) && (needed != 0 || room != 0)) {
        to_check_.push_back(clue);
    }
}

void Field::settle(Cell cell, Known known) {
    assert(is_unknown(cell));
    const int mine = known == Known::mine ? 1 : 0;
    spots_[cell].known = known;
    settled_.push_back(cell);
    --unknown_;
    mines_left_ -= mine;
    for (int direction = 0; direction < 8; ++direction) {
        const Cell neighbour = cell + offsets_[direction];
        Spot& spot = spots_[neighbour];
        spot.unknown_mask ^= static_cast<std::uint8_t>(bit_back(direction));
        spot.mines_around = static_cast<std::uint8_t>(spot.mines_around + mine);
        if (spot.number >= 0) {
            check_later(neighbour);
        }
    }
}

void Field::show(Cell cell, int number) {
    if (is_unknown(cell)) {
        settle(cell, Known::safe);
    }
    spots_[cell].number = static_cast<std::int16_t>(number);
    clues_.push_back(cell);
    check_later(cell);
}

bool Field::propagate() {
    while (!to_check_.empty()) {
        const Cell clue = to_check_.back();
        to_check_.pop_back();
        const int needed = need(clue);
        const int room = unknown_around(clue);
        if (needed < 0 || needed > room) {
            to_check_.clear();
            return false;
        }
        if (needed == 0 || needed == room) {
            for_unknown_around(
                clue, [&](Cell cell) { settle(cell, needed == 0 ? Known::safe : Known::mine); });
        }
    }
    return mines_left_ >= 0 && mines_left_ <= unknown_;
}

void Field::tidy() {
    std::erase_if(clues_, [&](Cell clue) { return !is_active(clue); });
}

void Field::undo(Mark mark) {
    to_check_.clear();
    for (; clues_.size() > mark.clues; clues_.pop_back()) {
        spots_[clues_.back()].number = -1;
    }
    for (; settled_.size() > mark.settled; settled_.pop_back()) {
        const Cell cell = settled_.back();
        const int mine = known(cell) == Known::mine ? 1 : 0;
        spots_[cell].known = Known::nothing;
        ++unknown_;
        mines_left_ += mine;
        for (int direction = 0; direction < 8; ++direction) {
            Spot& spot = spots_[cell + offsets_[direction]];
            spot.unknown_mask ^= static_cast<std::uint8_t>(bit_back(direction));
            spot.mines_around = static_cast<std::uint8_t>(spot.mines_around - mine);
        }
    }
}

void Field::change_truth(Cell cell, int change) {
    const bool was_settled = !is_unknown(cell);
    assert(!was_settled || (known(cell) == Known::mine && change == -1));
    if (was_settled) {
        spots_[cell].known = Known::safe;
        settled_.push_back(cell);
    } else {
        mines_left_ += change;
    }
    for (const int offset : offsets_) {
        Spot& spot = spots_[cell + offset];
        spot.mines_around = static_cast<std::uint8_t>(spot.mines_around - (was_settled ? 1 : 0));
        if (spot.number >= 0) {
            spot.number = static_cast<std::int16_t>(spot.number + change);
            check_later(cell + offset);
        }
    }
}

} // namespace mines::solver
