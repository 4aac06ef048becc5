#pragma once

#include "mines/core/recording.hpp"

#include <optional>

namespace mines {

struct Metrics {
    int bbbv = 0;        ///< 3BV: the fewest left clicks that clear the board.
    int solved_bbbv = 0; ///< How much of the 3BV the player has cleared.
    int openings = 0;
    int islands = 0;
};

/// True for a numbered cell that no opening uncovers, so that it needs a click of its own.
[[nodiscard]] bool is_isolated(const Layout& layout, Position at);

/// Gives each zero the index of the first cell of its opening, and every other cell -1.
[[nodiscard]] Grid<int> opening_labels(const Layout& layout);

[[nodiscard]] Metrics measure(const Layout& layout, const PlayerView& view);
[[nodiscard]] Metrics measure(const Layout& layout);

/// Estimates ZiNi: the fewest clicks, with flags and chords, for a player who knows the mines.
[[nodiscard]] int zini(const Layout& layout);

/// How a game went. A ratio is absent where its divisor is zero.
struct Result {
    Status status = Status::playing;
    Millis time{};
    Metrics metrics;
    Clicks clicks;
    std::optional<int> zini; ///< Absent on a huge board, where it would delay the last move.

    [[nodiscard]] std::optional<double> bbbv_per_second() const;
    [[nodiscard]] std::optional<double> efficiency() const;
    /// Estimates how long the whole board would have taken at the same pace.
    [[nodiscard]] std::optional<Millis> estimated_time() const;
};

/// The recording must have its layout.
[[nodiscard]] Result result_of(const Recording& recording, const Game& game);

} // namespace mines
