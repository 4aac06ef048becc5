#pragma once

#include "mines/core/player_view.hpp"
#include "mines/solver/budget.hpp"

#include <memory>
#include <optional>

namespace mines::solver {

struct Odds {
    /// The chance of a mine in each cell. It is 0 or 1 only where that is proved, and 0 where open.
    Grid<double> risk;
    /// False past the budget: the other figures are then estimates.
    bool exact = true;
};

/// Each of these throws a Fault for a position that no layout fits.
[[nodiscard]] Odds odds_of(const PlayerView& view, Budget budget = Budget());

/// A position that is counted once, for both its odds and its best reveal.
class Analysis {
public:
    explicit Analysis(const PlayerView& view, Budget budget = Budget());
    Analysis(const Analysis&) = delete;
    Analysis& operator=(const Analysis&) = delete;
    ~Analysis();

    [[nodiscard]] Odds odds() const;
    /// This uses the count up, so it is the last question.
    [[nodiscard]] std::optional<Position> best_reveal();
    [[nodiscard]] std::int64_t steps_left() const;

private:
    struct Count;
    std::unique_ptr<Count> count_;
};

/// A safe cell if there is one, else the guess most likely to win. Nothing if only mines are left.
[[nodiscard]] std::optional<Position> best_reveal(const PlayerView& view, Budget budget = Budget());

} // namespace mines::solver
