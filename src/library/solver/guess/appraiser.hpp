#pragma once

#include "library/solver/value/surveyor.hpp"
#include "outcomes.hpp"
#include "strategy.hpp"

namespace mines::solver {

/// The chance of winning the whole game, as a network sees it. One appraiser serves one board.
class Appraiser {
public:
    explicit Appraiser(Counter& counter) : counter_(counter) {}

    /// In a position with that many layouts. The field is left as it was.
    double chance_after(Field& field, Reveal reveal, Wide layouts, const Network& network,
                        Effort effort, Budget& budget);

private:
    Counter& counter_;
    Surveyor surveyor_;
    Network::Activity activity_;
};

} // namespace mines::solver
