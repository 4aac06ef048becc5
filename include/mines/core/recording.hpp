#pragma once

#include "mines/core/deal.hpp"
#include "mines/core/game.hpp"

#include <optional>
#include <vector>

namespace mines {

struct Rules {
    Level level = beginner;
    FirstClick first_click = FirstClick::opening;
    bool question_marks = false;
    Dealing dealing = Dealing::plain;
    std::optional<Position> start; ///< A cell that is known to be a good first reveal.

    bool operator==(const Rules&) const = default;
};

using Date = std::chrono::sys_time<Millis>;

/// What the rules of fair guesses made of a move. In any other game it is always `luck`.
enum class Fate : std::uint8_t {
    luck,      ///< The mines were left as they lay.
    spared,    ///< The guess was needed, and so was safe.
    punished,  ///< The guess was needless, and so was a mine.
    undecided, ///< The guess could not be judged or spared. Its mines were flagged in its place.
};

struct Entry {
    enum class Kind : std::uint8_t {
        move,
        joined_move, ///< Made by the same key as the move before, and undone with it.
        undo,
        help,
    };
    Kind kind = Kind::move;
    Move move; ///< Only its time matters for an undo or help.
    Fate fate = Fate::luck;
    bool redrawn = false; ///< The mines had to move for that fate.

    [[nodiscard]] bool is_move() const { return kind == Kind::move || kind == Kind::joined_move; }
    bool operator==(const Entry&) const = default;
};

struct Clicks {
    int left = 0;
    int right = 0;
    int chord = 0;

    void count(Verb verb);
    [[nodiscard]] int total() const { return left + right + chord; }
    bool operator==(const Clicks&) const = default;
};

/// The one record behind a save, a replay, an imported file and a review.
struct Recording {
    Rules rules;
    Origin origin = Origin::random;
    Seed seed = 0;
    int day = 0;                          ///< A daily board's date, as YYYYMMDD; otherwise 0.
    std::shared_ptr<const Layout> layout; ///< Absent until the first reveal. If mines move, the
                                          ///< latest, which fits every move.
    std::vector<Entry> log;               ///< Only ever appended to.
    Clicks clicks;                        ///< Imported games count clicks off the board too.
};

/// A recording with no moves yet, on a board that was not dealt here.
[[nodiscard]] Recording recording_of(Layout layout, std::optional<Position> start = {});

/// The moves that no undo took back.
[[nodiscard]] std::vector<Entry> surviving_moves(std::span<const Entry> log);

/// Counts the moves as the player made them, so one key that set three flags is one click.
[[nodiscard]] Clicks clicks_in(std::span<const Entry> log);

/// Counts the flag moves in the log, including those that changed nothing.
[[nodiscard]] int flags_in(std::span<const Entry> log);

/// Returns the first cell that was uncovered, or nothing if there is none or it was a mine.
[[nodiscard]] std::optional<Position> first_reveal(const Recording& recording);

[[nodiscard]] Game game_at_start(const Recording& recording);
[[nodiscard]] Game game_at_end(const Recording& recording);

} // namespace mines
