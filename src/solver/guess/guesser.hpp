#pragma once

#include "coin_flips.hpp"
#include "endgame.hpp"
#include "lookahead.hpp"

namespace mines::solver {

/// Chooses a guess, for hints and for autoplay alike. One guesser serves one board.
class Guesser {
public:
    explicit Guesser(const Strategy& strategy = {}) : strategy_(strategy), lookahead_(strategy) {}

    /// `counted` holds the field's count, whose certain mines are settled. No cell is safe.
    Guess choose(Field& field, const Counter& counted, Budget& budget);

private:
    struct Candidate {
        Cell cell;
        double bonus; ///< For risk that would have to be taken later anyway.
        double score; ///< Until it has been looked into, the most that it could be.
    };

    [[nodiscard]] Cell safest(const Field& field) const;
    [[nodiscard]] std::vector<Candidate> candidates(const Field& field, const Counter& counted,
                                                    const CoinFlips& flips) const;
    std::vector<Candidate> finalists_among(std::span<const Candidate> candidates, Field& field,
                                           Budget& budget);
    Cell best_of(std::span<const Candidate> finalists, Field& field, Budget& budget);

    Strategy strategy_;
    CoinFinder coin_finder_;
    Counter counter_;
    Lookahead lookahead_;
    std::vector<double> risks_;
    std::vector<Cell> unknown_;
};

} // namespace mines::solver
