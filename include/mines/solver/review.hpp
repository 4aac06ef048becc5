#pragma once

#include "mines/core/recording.hpp"
#include "mines/solver/budget.hpp"
#include "mines/solver/hint.hpp"

#include <functional>

namespace mines::solver {

/// One step of a game, judged by what the player could see before it.
struct Judgement {
    enum class Kind : std::uint8_t {
        none, ///< It uncovered nothing.
        first,
        safe,
        best_guess,  ///< A guess was needed, now or sooner or later, and none was better.
        risky_guess, ///< Such a guess was needed, but `better` was safer.
        blunder,     ///< `better` could be proved safe, or the move opened a provable mine.
    };
    /// The kinds of blunder.
    enum class Mistake : std::uint8_t {
        none,
        misread,        ///< It opened a provable mine.
        opening_gamble, ///< Under a tenth of the safe cells were open.
        needless_guess,
    };
    Kind kind = Kind::none;
    bool fatal = false;
    bool exact = true;
    double risk = 0; ///< For a chord, of a mine in any cell that it opens.
    std::optional<Position> better;
    double better_risk = 0;
    Mistake mistake = Mistake::none;

    [[nodiscard]] bool is_gamble() const { return kind >= Kind::best_guess; }
    /// Strong players gamble for an opening on purpose, so that is nothing to learn from.
    [[nodiscard]] bool is_error() const {
        return kind == Kind::blunder && mistake != Mistake::opening_gamble;
    }
};

[[nodiscard]] std::string_view name_of(Judgement::Kind kind);
[[nodiscard]] std::string_view name_of(Judgement::Mistake mistake);

/// One for each step of the recording's Playback, or fewer if it is stopped. The budget is the most
/// for one move, and the whole review has twenty times that. Past either, judgements are not exact.
/// `progress` is told how many steps of how many have been judged.
[[nodiscard]] std::vector<Judgement> review(
    const Recording& recording, Budget budget = Budget(),
    const std::function<void(int, int)>& progress = [](int, int) {});

/// The judgement of a lost game's last move.
[[nodiscard]] Judgement verdict_on(const Recording& recording, Budget budget = Budget());

/// The hardest pattern that a move rests on, whatever the player has flagged. Nothing for a move
/// that changes nothing, that is not proved right, or that is past the budget.
[[nodiscard]] std::optional<Pattern> pattern_behind(const Game& before, Move move, Budget& budget);

/// The proof behind a judgement: that the move's cells were safe, or that one was a mine, or else
/// for a blunder that `better` was safe. Nothing for a needed guess, or past the budget. It has
/// no steps yet.
[[nodiscard]] std::optional<Hint> reason_for(const Game& before, Move move,
                                             const Judgement& judgement,
                                             const std::function<bool(Position)>& is_flagged,
                                             Budget& budget);
/// The same for one step of a recording, with the player's flags, and with its steps.
[[nodiscard]] std::optional<Hint> reason_for(const Recording& recording, int step,
                                             const Judgement& judgement, Budget budget = Budget());

} // namespace mines::solver
