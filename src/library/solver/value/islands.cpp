#include "islands.hpp"

#include <cstdlib>
#include <utility>

namespace mines::solver {
namespace {

bool is_inland(const Field& field, Cell cell) {
    return field.unknown_mask(cell) == 0xFF && field.is_unknown(cell);
}

} // namespace

void Islands::begin(const Field& field) {
    is_waiting_.resize(field.cell_count());
    for (Cell cell = 0, end = field.cell_count(); cell < end; ++cell) {
        const unsigned mask = field.unknown_mask(cell);
        const bool joins = field.is_unknown(cell) ? mask != 0xFF
                                                  : mask != 0 && field.known(cell) == Known::safe &&
                                                        !field.is_border(cell);
        is_waiting_[cell] = joins ? 1 : 0;
    }
    is_crossed_.assign(field.cell_count(), 0);
    coast_.resize(field.cell_count() + 1);
    unreached_ = field.unknown();
    start_ = 0;
}

bool Islands::next(const Field& field) {
    if (unreached_ == 0) {
        return false;
    }
    while (is_waiting_[start_] == 0 || !field.is_unknown(start_)) {
        ++start_;
    }
    length_ = 0;
    inland_ = 0;
    reach(start_);
    for (std::size_t done = 0; done < length_;) {
        const Cell cell = coast_[done++];
        if (field.is_unknown(cell)) {
            --unreached_;
            spread_from(field, cell);
        } else {
            field.for_unknown_around(cell, [&](Cell next) { reach(next); });
        }
    }
    unreached_ -= inland_;
    length_ -= std::ranges::remove_if(std::span(coast_).first(length_), [&](Cell cell) {
                   return field.is_clue(cell);
               }).size();
    return true;
}

/// Without a branch, which a processor could not predict.
inline void Islands::reach(Cell cell) {
    coast_[length_] = cell;
    length_ += std::exchange(is_waiting_[cell], 0);
}

/// It also crosses the inland along the row, to the coast of any opening there.
void Islands::spread_from(const Field& field, Cell unknown) {
    for (const int offset : field.offsets(unknown)) {
        reach(unknown + offset);
    }
    for (const int step : {-1, 1}) {
        Cell last = unknown + step;
        if (!is_inland(field, last) || is_crossed_[last] != 0) {
            continue;
        }
        while (is_inland(field, last + step)) {
            last += step;
        }
        is_crossed_[last] = 1;
        inland_ += std::abs(last - unknown);
        reach(last + step);
    }
}

} // namespace mines::solver
