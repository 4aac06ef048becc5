#include "field.hpp"

namespace mines::solver {
namespace {

/// The bit by which a cell's first neighbour sees it. Each later neighbour has the next one down.
unsigned first_bit_back(std::span<const int> offsets) {
    return 1U << offsets.size() >> 1;
}

} // namespace

Field::Field(Level level) : Field(PlayerView(level)) {}

/// Nothing here branches on what a cell shows, which a processor cannot predict.
Field::Field(const PlayerView& view)
    : table_(view.size()), spots_(table_.cell_count()), mines_(view.level().mines),
      mines_left_(mines_) {
    const Size size = view.size();
    std::vector<std::uint8_t> is_covered(spots_.size());
    int covered = 0;
    for (int row = 0; row < size.height; ++row) {
        std::uint8_t* const marks = &is_covered[cell_of({row, 0})];
        for (int column = 0; column < size.width; ++column) {
            covered += marks[column] = view.is_open({row, column}) ? 0 : 1;
        }
    }
    unknown_ = covered;
    const std::vector<std::uint8_t> masks = table_.marked_neighbours(std::move(is_covered));

    // One more than there can be, since each cell is written before it is counted.
    clues_.resize(size.area() - covered + 1);
    Cell* next_clue = clues_.data();
    Spot* const spots = spots_.data();
    for (int row = 0; row < size.height; ++row) {
        for (Cell column = 0, cell = cell_of({row, 0}); column < size.width; ++column, ++cell) {
            const int open = view.is_open({row, column}) ? 1 : 0;
            const int number = open * (view.number_at({row, column}) - not_shown) + not_shown;
            const std::uint8_t mask = masks[cell];
            spots[cell] = {.known = static_cast<Known>(open),
                           .unknown_mask = mask,
                           .number = static_cast<std::int16_t>(number)};
            *next_clue = cell;
            next_clue += (number + (mask != 0 ? 1 : 0)) > 0 ? 1 : 0;
        }
    }
    for (Cell cell = 0; table_.class_count() > 1 && cell < cell_count(); ++cell) {
        spots_[cell].cell_class = static_cast<std::uint8_t>(table_.class_of(position_of(cell)));
    }
    clues_.resize(next_clue - clues_.data());
    settled_.reserve(covered);
    to_check_.reserve(clues_.size());
    for (const Cell clue : clues_) {
        check_later(clue);
    }
    if (view.hits() > 0) {
        settle_hits(view);
    }
}

void Field::settle_hits(const PlayerView& view) {
    size().for_each([&](Position at) {
        if (view.is_hit(at)) {
            settle(cell_of(at), Known::mine);
        }
    });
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
    const std::span<const int> around = offsets(cell);
    unsigned bit_back = first_bit_back(around);
    unsigned decided = 0; // It is gathered without a branch, which a processor could not predict.
    for (std::size_t i = 0; i < around.size(); ++i, bit_back >>= 1) {
        Spot& spot = spots[cell + around[i]];
        const unsigned unknown = spot.unknown_mask ^ bit_back;
        const int mines = spot.mines_around + mine;
        spot.unknown_mask = static_cast<std::uint8_t>(unknown);
        spot.mines_around = static_cast<std::uint8_t>(mines);
        // A mine can only finish a clue, and a safe cell can only fill one.
        const int needed = spot.number - mines;
        const int room = bits_in[unknown];
        const int slack = mine != 0 ? needed : room - needed;
        decided |= ((spot.number >= 0 ? 1U : 0U) & (slack <= 0 ? 1U : 0U) &
                    ((needed | room) != 0 ? 1U : 0U))
                   << i;
    }
    for (; decided != 0; decided &= decided - 1) {
        to_check_.push_back(cell + around[std::countr_zero(decided)]);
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
        spots_[clues_.back()].number = not_shown;
    }
    for (; settled_.size() > mark.settled; settled_.pop_back()) {
        const Cell cell = settled_.back();
        const int mine = known(cell) == Known::mine ? 1 : 0;
        spots_[cell].known = Known::nothing;
        ++unknown_;
        mines_left_ += mine;
        unsigned bit_back = first_bit_back(offsets(cell));
        for (const int offset : offsets(cell)) {
            Spot& spot = spots_[cell + offset];
            spot.unknown_mask ^= static_cast<std::uint8_t>(bit_back);
            bit_back >>= 1;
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
    for (const int offset : offsets(cell)) {
        Spot& spot = spots_[cell + offset];
        spot.mines_around = static_cast<std::uint8_t>(spot.mines_around - (was_settled ? 1 : 0));
        if (spot.number >= 0) {
            spot.number = static_cast<std::int16_t>(spot.number + change);
            check_later(cell + offset);
        }
    }
}

} // namespace mines::solver
