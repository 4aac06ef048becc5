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

Field::Field(Level level) : Field(PlayerView(level)) {}

/// Nothing here branches on what a cell shows, which a processor cannot predict.
Field::Field(const PlayerView& view)
    : size_(view.size()), offsets_(offsets_for(size_)), spots_(stride() * (size_.height + 2)),
      mines_left_(view.level().mines) {
    Spot* const spots = spots_.data();
    const Size size = size_;
    const int down = stride();
    int covered = 0;
    size.for_each([&](Position at) {
        const int open = view.is_open(at) ? 1 : 0;
        spots[(at.row + 1) * down + at.column + 1] = {
            .known = static_cast<Known>(open),
            .number = static_cast<std::int16_t>(open * (view.number_at(at) + 1) - 1)};
        covered += 1 - open;
    });
    unknown_ = covered;

    // One more than there can be, since each cell is written before it is counted.
    clues_.resize(size.area() - covered + 1);
    Cell* next_clue = clues_.data();
    const auto bit = [&](Cell cell, int place) {
        return (spots[cell].known == Known::nothing ? 1U : 0U) << place;
    };
    for (Cell row = down + 1; row <= down * size.height + 1; row += down) {
        // A window of three by three slides along the row.
        unsigned window = bit(row - down, 2) | bit(row, 5) | bit(row + down, 8);
        for (Cell cell = row; cell < row + size.width; ++cell) {
            window = (window >> 1 & 0b011'011'011) | bit(cell + 1 - down, 2) | bit(cell + 1, 5) |
                     bit(cell + 1 + down, 8);
            const unsigned mask = (window & 0xF) | (window >> 1 & 0xF0);
            spots[cell].unknown_mask = static_cast<std::uint8_t>(mask);
            *next_clue = cell;
            next_clue += (spots[cell].number + (mask != 0 ? 1 : 0)) > 0 ? 1 : 0;
        }
    }
    clues_.resize(next_clue - clues_.data());
    settled_.reserve(covered);
    to_check_.reserve(clues_.size());
    for (const Cell clue : clues_) {
        check_later(clue);
    }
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
    Spot* const spots = spots_.data();
    for (int direction = 0; direction < 8; ++direction) {
        const Cell neighbour = cell + offsets_[direction];
        Spot& spot = spots[neighbour];
        spot.unknown_mask ^= static_cast<std::uint8_t>(bit_back(direction));
        spot.mines_around = static_cast<std::uint8_t>(spot.mines_around + mine);
        // A mine can only finish a clue, and a safe cell can only fill one.
        const int needed = spot.number - spot.mines_around;
        const int room = bits_in[spot.unknown_mask];
        const bool is_decided = mine != 0 ? needed <= 0 : needed >= room;
        if (spot.number >= 0 && is_decided && (needed != 0 || room != 0)) {
            to_check_.push_back(neighbour);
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
