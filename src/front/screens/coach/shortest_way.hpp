#pragma once

#include "front/screens/context.hpp"

namespace mines::screens {

/// The length of the shortest way through a finished game's board. It is sought on the worker when
/// it is first wanted.
class FewestClicks {
public:
    /// Returns 0 until it has been found, and for a board that is too large.
    [[nodiscard]] int of(const Recording& game, play::Worker& worker);
    void forget() { *this = {}; }

private:
    int clicks_ = 0;
    play::Worker::Ticket search_;
};

/// Leads to a replay of the shortest way, or else leaves a remark on why there is none.
[[nodiscard]] Destination shortest_way_or_remark(Context& context, const Recording& game);

} // namespace mines::screens
