#pragma once

#include "mines/core/recording.hpp"

#include <atomic>

/// The rules of `Dealing::fair` and `Dealing::strict`. docs/dev/solver.md has the method.
namespace mines::solver {

inline constexpr int most_cells_for_fair_guesses = 2500;

/// False for a board that is too large, on which no such game can be dealt.
[[nodiscard]] constexpr bool has_fair_guesses(const Rules& rules) {
    return rules_of(rules.dealing).spares_needed_guesses &&
           rules.level.size.area() <= most_cells_for_fair_guesses;
}

/// What must happen before a move is played.
struct Decree {
    Fate fate = Fate::luck;
    std::optional<Layout> redrawn; ///< Present if the mines must move.
    Neighbours mines_to_flag;      ///< If there are any, they are flagged and the move is not made.
};

struct Guessing {
    Dealing dealing;
    Seed seed;
    const Layout& layout;
    const PlayerView& view;
    const PlayerView& ever_shown; ///< With the numbers that an undo has covered again.
};

/// Decides a move that uncovers `targets`. The same question always gets the same answer.
[[nodiscard]] Decree decree_for(const Guessing& game, const Neighbours& targets,
                                const std::atomic<bool>* stop = nullptr);
/// The same for the next move of a recording. Once a loss has shown the mines, they no longer move.
[[nodiscard]] Decree decree_for(const Recording& recording, Move move,
                                const std::atomic<bool>* stop = nullptr);

} // namespace mines::solver
