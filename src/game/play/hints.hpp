#pragma once

#include "mines/solver/hint.hpp"
#include "seat.hpp"
#include "worker.hpp"

namespace mines::play {

/// The hint for one position, which can be given in stages so that the player finds most of it.
/// Start a new one of these whenever the board changes.
struct StagedHint {
    enum class Stage : std::uint8_t {
        none,
        exists, ///< The player is told only that a safe cell can be proved.
        clues,  ///< They are shown which numbers prove it.
        whole,
    };

    /// Returns a job that finds a hint near the seat's cursor. The job can run on any thread.
    [[nodiscard]] static auto finder_for(const Seat& seat) {
        return [board = seat.board(), cursor = seat.cursor()](const Worker::Stop* stop) {
            return solver::hint_for(
                board.view(), cursor, [&](Position at) { return board.face_at(at) == Face::flag; },
                solver::Budget(solver::Budget::in_play, stop));
        };
    }

    /// True if there is no hint yet, or all of it has been given.
    [[nodiscard]] bool is_used_up() const { return stage == Stage::none || stage == Stage::whole; }

    /// Goes on to the next stage, and takes the cursor to what that stage shows. A guess has
    /// nothing to work out, so it is always given whole.
    void give_more(bool in_stages, Position& cursor) {
        const bool has_stages = in_stages && hint.kind != solver::Hint::Kind::guess;
        stage = has_stages ? static_cast<Stage>(static_cast<int>(stage) + 1) : Stage::whole;
        if (stage == Stage::whole) {
            cursor = hint.cell;
        } else if (stage == Stage::clues && !hint.clues.empty()) {
            cursor = hint.clues.front();
        }
    }

    solver::Hint hint;
    Stage stage = Stage::none;
};

} // namespace mines::play
