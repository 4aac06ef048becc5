#pragma once

#include "game/play/game_in_progress.hpp"
#include "mines/solver/hint.hpp"

namespace mines::learn {

/// What it takes to finish. Clearing the board always does.
enum class Goal : std::uint8_t { any_move, flag, open, chord, clear, best_guess };

/// What a try at a move came to.
struct Ruling {
    enum class Kind : std::uint8_t {
        idle, ///< It would change nothing.
        allowed,
        // The rest are wrong, and were not played.
        disproved, ///< `proof` shows that the cell is the opposite.
        unproved,
        poor_guess,
        misses_start,
    };
    Kind kind = Kind::idle;
    Position at;
    std::optional<solver::Hint> proof;
    double risk = 0;       ///< The chance of a mine in that cell.
    double least_risk = 0; ///< The lowest such chance on the board.

    [[nodiscard]] bool is_wrong() const { return kind > Kind::allowed; }
};

/// A position in which only moves that can be proved are played. It is never stored as a game.
class Exercise {
public:
    Exercise(Recording position, Goal goal, Instant now);

    [[nodiscard]] play::GameInProgress& game() { return game_; }
    [[nodiscard]] const play::GameInProgress& game() const { return game_; }
    [[nodiscard]] const Game& board() const { return game_.game(); }
    [[nodiscard]] bool is_solved() const { return is_solved_; }
    /// There has been a wrong move or a hint.
    [[nodiscard]] bool is_missed() const { return is_missed_; }
    [[nodiscard]] Millis elapsed(Instant now) const { return clock_.elapsed(now); }
    void run_clock(bool running, Instant now) { clock_.run(running && !is_solved_, now); }

    /// A flag on a number stands for all the flags that it needs.
    Ruling try_move(Move move, Instant now);
    /// A move toward the goal, and why.
    solver::Hint hint();

private:
    [[nodiscard]] Neighbours cells_of(Move move) const;
    [[nodiscard]] Ruling rule_on(const Neighbours& cells, bool flags) const;
    [[nodiscard]] bool is_flagged(Position at) const { return board().face_at(at) == Face::flag; }
    [[nodiscard]] std::optional<solver::Hint> proof_of(Position at) const;

    play::GameInProgress game_;
    Goal goal_;
    play::Clock clock_;
    bool is_solved_ = false;
    bool is_missed_ = false;
};

} // namespace mines::learn
