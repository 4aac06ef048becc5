#pragma once

#include "mines/core/recording.hpp"
#include "mines/solver/budget.hpp"
#include "mines/solver/hint.hpp"

#include <functional>

namespace mines::solver {

/// One step of a game, judged by what the player could see before it.
struct Judgement {
    enum class Kind : std::uint8_t {
        none, ///< The step uncovered nothing.
        first,
        safe,
        best_guess,  ///< A guess was needed, now or sooner or later, and none was better.
        risky_guess, ///< A guess was needed, but `better` was safer.
        blunder,     ///< `better` could be proved safe, or the move opened a provable mine.
    };
    enum class Mistake : std::uint8_t {
        none,
        misread,        ///< The move opened a provable mine.
        opening_gamble, ///< A needless guess with under a tenth of the safe cells open.
        needless_guess,
    };
    Kind kind = Kind::none;
    bool fatal = false;
    bool exact = true;
    double risk = 0; ///< The chance of a mine in any cell that the move opens.
    std::optional<Position> better;
    double better_risk = 0;
    Mistake mistake = Mistake::none;
    Fate fate = Fate::luck; ///< As it was recorded.
    bool is_chord = false;

    [[nodiscard]] bool is_gamble() const { return kind >= Kind::best_guess; }
    /// Strong players gamble for an opening on purpose, so that is nothing to learn from.
    [[nodiscard]] bool is_error() const {
        return kind == Kind::blunder && mistake != Mistake::opening_gamble;
    }
};

[[nodiscard]] std::string_view name_of(Judgement::Kind kind);
[[nodiscard]] std::string_view name_of(Judgement::Mistake mistake);

/// Judges each step of the recording's Playback, unless it is stopped early. One move may use
/// `budget`, and the whole review twenty times that. Beyond either limit, judgements are not exact.
/// `progress(done, total)` is called before each step.
[[nodiscard]] std::vector<Judgement> review(
    const Recording& recording, Budget budget = Budget(),
    const std::function<void(int, int)>& progress = [](int, int) {});

/// The judgement of a lost game's last move.
[[nodiscard]] Judgement verdict_on(const Recording& recording, Budget budget = Budget());

/// Returns the hardest pattern that a move relies on, ignoring the player's flags. Returns nothing
/// if the move changes nothing, or cannot be proved right within the budget.
[[nodiscard]] std::optional<Pattern> pattern_behind(const Game& before, Move move, Budget& budget);

/// Returns the proof behind a judgement: that the move's cells were safe, that one was a mine, or
/// for a blunder that `better` was safe. Returns nothing for a needed guess, or if the budget runs
/// out. The hint's `steps` are left empty.
[[nodiscard]] std::optional<Hint> reason_for(const Game& before, Move move,
                                             const Judgement& judgement,
                                             const std::function<bool(Position)>& is_flagged,
                                             Budget& budget);
/// Returns that proof for one step of a recording, using the player's flags, with `steps` filled.
[[nodiscard]] std::optional<Hint> reason_for(const Recording& recording, int step,
                                             const Judgement& judgement, Budget budget = Budget());

} // namespace mines::solver
