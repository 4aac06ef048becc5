#pragma once

#include "library/solver/logic/field.hpp"
#include "mines/solver/budget.hpp"

#include <optional>

namespace mines::solver {

struct Guess {
    Cell cell;
    /// Of winning the game from here, where every line of play has been tried.
    std::optional<double> chance;
};

/// How the guesses after the first are chosen, when an end-game is played out.
enum class LaterGuesses : std::uint8_t {
    safest, ///< Nearly as good, and far quicker.
    all,    ///< Exact. If the budget runs out, the answer for `safest` stands.
};

/// With few layouts left, each reveal can be played out on them all. Gives the one that wins most.
/// Nothing if the search is too large, or no cell can teach anything. The field is left as it was.
[[nodiscard]] std::optional<Guess> solve_endgame(Field& field, Budget& budget,
                                                 LaterGuesses later = LaterGuesses::all);

/// The exact chance of winning with this reveal, by the same search.
[[nodiscard]] std::optional<double> endgame_chance(Field& field, Cell first, Budget& budget);

} // namespace mines::solver
