#pragma once

#include "mines/core/layout.hpp"
#include "mines/core/player_view.hpp"

#include <chrono>
#include <memory>

namespace mines {

using Millis = std::chrono::milliseconds;

enum class Verb : std::uint8_t { reveal, flag, chord };

struct Move {
    Verb verb = Verb::reveal;
    Position at;
    Millis elapsed{}; ///< Since the first reveal, less pauses.

    bool operator==(const Move&) const = default;
};

enum class Status : std::uint8_t { playing, won, lost };

/// What a cell shows. The last three appear only after a loss.
enum class Face : std::uint8_t { covered, flag, question, open, exploded, mine, wrong_flag };

/// The rules. Keys, typed commands and replays all end in `play`.
class Game {
public:
    Game(Level level, bool question_marks);

    /// Flags may come first, but no cell is uncovered before the mines are laid.
    void lay(std::shared_ptr<const Layout> layout);

    /// Says whether the board changed. A move that does nothing is ordinary play, not an error.
    bool play(Move move);

    [[nodiscard]] const PlayerView& view() const { return view_; }
    [[nodiscard]] Size size() const { return view_.size(); }
    [[nodiscard]] Status status() const { return status_; }
    [[nodiscard]] bool is_over() const { return status_ != Status::playing; }
    /// True once a cell is uncovered.
    [[nodiscard]] bool has_started() const { return opened_ > 0 || is_over(); }
    /// The time of the latest move, which is the result once the game is over.
    [[nodiscard]] Millis time() const { return time_; }
    /// Mines less flags, so it can be negative.
    [[nodiscard]] int mines_left() const;
    /// The safe cells that are still covered.
    [[nodiscard]] int cells_left() const { return size().area() - view_.level().mines - opened_; }
    [[nodiscard]] Face face_at(Position at) const;

    /// The cells that this move would uncover itself, before any spread.
    [[nodiscard]] Neighbours targets_of(Move move) const;
    /// The covered neighbours of `at` that have no flag.
    [[nodiscard]] Neighbours unflagged_around(Position at) const;

private:
    [[nodiscard]] bool can_uncover(Position at) const;
    bool flag(Position at);
    void uncover(Position at);
    void spread_from(Position start);
    [[nodiscard]] bool counts_agree() const;

    std::shared_ptr<const Layout> layout_;
    PlayerView view_;
    Grid<Face> faces_;
    bool question_marks_;
    Status status_ = Status::playing;
    int opened_ = 0;
    int flags_ = 0;
    Millis time_{};
};

} // namespace mines
