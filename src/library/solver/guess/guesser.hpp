#pragma once

#include "appraiser.hpp"
#include "coin_flips.hpp"
#include "endgame.hpp"
#include "lookahead.hpp"

namespace mines::solver {

/// Chooses a guess, for hints and for autoplay alike. One guesser serves one board.
class Guesser {
public:
    explicit Guesser(const Strategy& strategy = {})
        : strategy_(strategy), coin_finder_(strategy.chains), lookahead_(strategy, counter_) {}
    Guesser(const Guesser&) = delete;
    Guesser& operator=(const Guesser&) = delete;

    /// Call this when no cell is safe. `counted` is the field's count, with certain mines settled.
    Guess choose(Field& field, const Counter& counted, Budget& budget);
    /// Returns the best candidates of the last `choose`.
    [[nodiscard]] std::vector<Cell> finalists() const;

private:
    struct Candidate {
        Reveal reveal;
        double bonus;       ///< A factor that forgives risk which must be taken later anyway.
        double score;       ///< The two-move score, or an upper bound until that is known.
        double verdict = 1; ///< The score that a longer look gives.
    };

    [[nodiscard]] bool has_network_for(const Field& field) const;
    [[nodiscard]] Shortlist shortlist_for(const Field& field) const;
    [[nodiscard]] Cell safest(const Field& field) const;
    [[nodiscard]] std::vector<Cell> worth_trying(const Field& field, const Counter& counted) const;
    [[nodiscard]] std::vector<Candidate> candidates(std::span<const Cell> cells,
                                                    const CoinFlips& flips,
                                                    const Shortlist& shortlist) const;
    void find_finalists(std::span<const Cell> cells, const CoinFlips& flips,
                        const Shortlist& shortlist, Field& field, Budget& budget);
    Cell best_by_third_move(Field& field, Budget& budget);
    Cell best_by_network(Field& field, Wide layouts, int rejudged, Budget& budget);
    template <class Look>
    [[nodiscard]] std::vector<Candidate> ranked(std::vector<Candidate> finalists,
                                                const Budget& budget, Look look) const;

    Strategy strategy_;
    CoinFinder coin_finder_;
    Counter counter_ = Counter::with_memory(); // Counts the positions that lie ahead.
    Lookahead lookahead_;
    Appraiser appraiser_{counter_};
    std::vector<Candidate> finalists_;
    std::vector<double> risks_;
    std::vector<Cell> unknown_;
};

} // namespace mines::solver
