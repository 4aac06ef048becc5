#pragma once

#include "mines/core/recording.hpp"

#include <optional>

namespace mines {

struct Metrics {
    int bbbv = 0;        ///< The fewest left clicks that clear the board.
    int solved_bbbv = 0; ///< The part of it that is done.
    int openings = 0;
    int islands = 0;
};

/// A safe, non-zero cell that no opening uncovers.
[[nodiscard]] bool is_isolated(const Layout& layout, Position at);

[[nodiscard]] Metrics measure(const Layout& layout, const PlayerView& view);
[[nodiscard]] Metrics measure(const Layout& layout);

/// An estimate of the fewest clicks when flags and chords are allowed and the mines are known.
[[nodiscard]] int zini(const Layout& layout);

/// How a game went. A ratio is absent where its divisor is zero.
struct Result {
    Status status = Status::playing;
    Millis time{};
    Metrics metrics;
    Clicks clicks;
    std::optional<int> zini; ///< Left out on a board so large that it would delay the last move.

    [[nodiscard]] std::optional<double> bbbv_per_second() const;
    [[nodiscard]] std::optional<double> efficiency() const;
    /// For the whole board, at the same pace.
    [[nodiscard]] std::optional<Millis> estimated_time() const;
};

/// The recording must have its layout.
[[nodiscard]] Result result_of(const Recording& recording, const Game& game);

} // namespace mines
