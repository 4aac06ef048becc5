#include "shortest_way.hpp"

#include "front/screens/screen.hpp"
#include "game/learn/shortest.hpp"

namespace mines::screens {

int FewestClicks::of(const Recording& game, play::Worker& worker) {
    if (!search_ && game.layout) {
        search_ = worker.submit(
            [board = Recording{.rules = game.rules, .layout = game.layout}](
                const play::Worker::Stop* stop) {
                return learn::shortest_way_through(board, stop).clicks.total();
            },
            [this](int clicks, Instant) { clicks_ = clicks; });
    }
    return clicks_;
}

Destination shortest_way_or_remark(Context& context, const Recording& game) {
    if (game.layout && game.layout->size().area() <= solver::most_cells_for_shortest_way) {
        return ToReplay{.game = {.rules = game.rules, .layout = game.layout},
                        .is_shortest_way = true};
    }
    context.remark =
        game.layout ? context.look.words("shortest.too_large", solver::most_cells_for_shortest_way)
                    : "";
    return nullptr;
}

} // namespace mines::screens
