#pragma once

#include "game/play/game_in_progress.hpp"
#include "mines/solver/hint.hpp"

namespace mines::learn {

/// The kind of move that solves an exercise. Clearing the board solves any exercise.
enum class Goal : std::uint8_t { any_move, flag, open, chord, clear, best_guess };

/// An exercise's decision on a move that the player tried.
struct Ruling {
    enum class Kind : std::uint8_t {
        idle, ///< The move would change nothing.
        allowed,
        // The rest are wrong, and were not played.
        disproved, ///< `proof` shows that the flagged cell is safe, or the opened one a mine.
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
    /// True once the player has made a wrong move or taken a hint.
    [[nodiscard]] bool is_missed() const { return is_missed_; }
    [[nodiscard]] Millis elapsed(Instant now) const { return clock_.elapsed(now); }
    void run_clock(bool running, Instant now) { clock_.run(running && !is_solved_, now); }

    /// Flagging a number flags all the cells that it needs.
    Ruling try_move(Move move, Instant now);
    /// Returns a move toward the goal with its proof, and marks the exercise as missed. If
    /// some move can be proved by `pattern`, that move is preferred.
    solver::Hint hint(std::optional<solver::Pattern> pattern = std::nullopt);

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
