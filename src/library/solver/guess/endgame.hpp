#pragma once

#include "library/solver/logic/field.hpp"
#include "mines/solver/budget.hpp"

#include <optional>

namespace mines::solver {

struct Guess {
    Cell cell;
    /// The chance of winning the game. It is set only if every line of play was tried.
    std::optional<double> chance;
};

/// How the guesses after the first are chosen, when an end-game is played out.
enum class LaterGuesses : std::uint8_t {
    safest, ///< Tries only the safest cell, which is nearly as good and far quicker.
    all,    ///< Tries every cell. If the budget runs out, the answer for `safest` stands.
};

/// Plays each reveal out on every remaining layout, and returns the one that wins most often. Gives
/// nothing if the search is too large or no cell can teach anything. The field is left as it was.
[[nodiscard]] std::optional<Guess> solve_endgame(Field& field, Budget& budget,
                                                 LaterGuesses later = LaterGuesses::all);

/// The exact chance of winning with this reveal, by the same search.
[[nodiscard]] std::optional<double> endgame_chance(Field& field, Cell first, Budget& budget);

} // namespace mines::solver
