#pragma once

#include "mines/core/player_view.hpp"
#include "mines/solver/budget.hpp"

#include <memory>
#include <optional>

namespace mines::solver {

struct Odds {
    /// The chance of a mine in each cell. It is 0 or 1 only where that is proved, and 0 where open.
    Grid<double> risk;
    /// False if the budget ran out. Risks other than 0 and 1 are then estimates.
    bool exact = true;
};

/// `odds_of`, `Analysis` and `best_reveal` throw a Fault for a position that no layout fits.
[[nodiscard]] Odds odds_of(const PlayerView& view, Budget budget = Budget());

/// A position that is counted once, for both its odds and its best reveal.
class Analysis {
public:
    explicit Analysis(const PlayerView& view, Budget budget = Budget());
    Analysis(const Analysis&) = delete;
    Analysis& operator=(const Analysis&) = delete;
    ~Analysis();

    [[nodiscard]] Odds odds() const;
    /// Call this last: it changes the stored count, so `odds` is not valid afterwards.
    [[nodiscard]] std::optional<Position> best_reveal();
    [[nodiscard]] std::int64_t steps_left() const;

private:
    struct Count;
    std::unique_ptr<Count> count_;
};

/// Returns a safe cell, or else the guess most likely to win, or nothing if only mines are left.
[[nodiscard]] std::optional<Position> best_reveal(const PlayerView& view, Budget budget = Budget());

} // namespace mines::solver
