#pragma once

#include "library/solver/value/surveyor.hpp"
#include "outcomes.hpp"
#include "strategy.hpp"

namespace mines::solver {

/// Uses the network to estimate the chance of winning the game. Use one appraiser for one board.
class Appraiser {
public:
    explicit Appraiser(Counter& counter) : counter_(counter) {}

    /// Estimates the chance of a win after `reveal`. `layouts` is the count of the unchanged field.
    double chance_after(Field& field, Reveal reveal, Wide layouts, const Network& network,
                        Effort effort, Budget& budget);

private:
    Counter& counter_;
    Surveyor surveyor_;
    Network::Activity activity_;
};

} // namespace mines::solver
