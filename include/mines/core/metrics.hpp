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

/// How a game went. A ratio is absent where its divisor is zero.
struct Result {
    Status status = Status::playing;
    Millis time{};
    Metrics metrics;
    Clicks clicks;

    [[nodiscard]] std::optional<double> bbbv_per_second() const;
    [[nodiscard]] std::optional<double> efficiency() const;
};

/// The recording must have its layout.
[[nodiscard]] Result result_of(const Recording& recording, const Game& game);

} // namespace mines
