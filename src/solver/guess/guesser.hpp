#pragma once

#include "coin_flips.hpp"

namespace mines::solver {

/// Chooses a guess, for hints and for autoplay alike. One guesser serves one board.
class Guesser {
public:
    /// `counted` holds the field's count, whose certain mines are settled. No cell is safe.
    Cell choose(Field& field, const Counter& counted, Budget& budget);

private:
    struct Candidate {
        Cell cell;
        double bonus; ///< For risk that would have to be taken later anyway.
        double hope;  ///< No score can be higher.
    };

    [[nodiscard]] Cell safest(const Field& field) const;
    std::vector<Candidate> candidates(const Field& field, const Counter& counted,
                                      const CoinFlips& flips);
    double score(Field& field, const Candidate& candidate, Wide layouts, double to_beat,
                 Budget& budget);
    [[nodiscard]] double outlook(const Field& field, std::size_t settled_before) const;

    CoinFinder coin_finder_;
    Counter counter_;
    std::vector<double> risks_;
    std::vector<Cell> unknown_;
    std::vector<std::uint8_t> dead_;
};

} // namespace mines::solver
