#include "mines/core/metrics.hpp"

namespace mines {
namespace {

/// Counts groups of cells that touch. It joins whole runs of a row to the runs that they touch, so
/// an opening of a million cells costs little more than reading it.
class GroupCounter {
public:
    template <class Test>
    GroupCounter(const PlayerView& view, Test belongs) {
        const Size size = view.size();
        for (int row = 0; row < size.height; ++row) {
            row_starts_.push_back(static_cast<int>(runs_.size()));
            for (int column = 0; column < size.width; ++column) {
                if (!belongs(Position{row, column})) {
                    continue;
                }
                const int first = column;
                bool is_open = view.is_open({row, column});
                while (++column < size.width && belongs(Position{row, column})) {
                    is_open = is_open && view.is_open({row, column});
                }
                add({{row, first, column - 1}, static_cast<int>(runs_.size()), is_open}, size);
            }
        }
    }

    [[nodiscard]] int groups(bool only_open = false) const {
        int count = 0;
        for (int i = 0; i < std::ssize(runs_); ++i) {
            count += runs_[i].parent == i && (runs_[i].open || !only_open) ? 1 : 0;
        }
        return count;
    }

private:
    struct Run {
        Stretch cells;
        int parent;
        bool open; // At a root, this speaks for the whole group.
    };

    /// The newest run becomes the root of every earlier one that it touches.
    void add(Run run, Size size) {
        runs_.push_back(run);
        size.for_stretches_around(run.cells, [&](Stretch touched) {
            if (touched.row > run.cells.row) {
                return;
            }
            const auto end = touched.row == run.cells.row
                                 ? runs_.end()
                                 : runs_.begin() + row_starts_[touched.row + 1];
            auto other = std::partition_point(
                runs_.begin() + row_starts_[touched.row], end,
                [&](const Run& one) { return one.cells.last < touched.first; });
            for (; other != end && other->cells.first <= touched.last; ++other) {
                Run& root = runs_[root_of(other->parent)];
                root.parent = run.parent;
                runs_.back().open = runs_.back().open && root.open;
            }
        });
    }

    int root_of(int run) {
        while (runs_[run].parent != run) {
            run = runs_[run].parent = runs_[runs_[run].parent].parent;
        }
        return run;
    }

    std::vector<Run> runs_;
    std::vector<int> row_starts_; // Into the runs.
};

std::optional<double> ratio(double dividend, double divisor) {
    return divisor > 0 ? std::optional(dividend / divisor) : std::nullopt;
}

} // namespace

bool is_isolated(const Layout& layout, Position at) {
    if (layout.is_zero(at) || layout.is_mine(at)) {
        return false;
    }
    bool borders_zero = false;
    layout.size().for_block(at, [&](Position cell) { borders_zero |= layout.is_zero(cell); });
    return !borders_zero;
}

Grid<int> opening_labels(const Layout& layout) {
    const Size size = layout.size();
    Grid<int> labels(size, -1);
    std::vector<Position> zeros;
    size.for_each([&](Position first) {
        const auto join = [&](Position at) {
            if (layout.is_zero(at) && labels[at] < 0) {
                labels[at] = size.index_of(first);
                zeros.push_back(at);
            }
        };
        for (join(first); !zeros.empty();) {
            const Position zero = zeros.back();
            zeros.pop_back();
            size.for_block(zero, join);
        }
    });
    return labels;
}

Metrics measure(const Layout& layout, const PlayerView& view) {
    const GroupCounter openings(view, [&](Position at) { return layout.is_zero(at); });
    Metrics metrics{openings.groups(), openings.groups(true), openings.groups()};
    const GroupCounter islands(view, [&](Position at) {
        if (layout.is_zero(at)) { // Most cells of a large opening.
            return false;
        }
        const bool isolated = is_isolated(layout, at);
        metrics.bbbv += isolated ? 1 : 0;
        metrics.solved_bbbv += isolated && view.is_open(at) ? 1 : 0;
        return isolated;
    });
    metrics.islands = islands.groups();
    return metrics;
}

Metrics measure(const Layout& layout) {
    return measure(layout, PlayerView(layout.level()));
}

std::optional<double> Result::bbbv_per_second() const {
    return ratio(metrics.solved_bbbv, std::chrono::duration<double>(time).count());
}

std::optional<double> Result::efficiency() const {
    return ratio(metrics.solved_bbbv, clicks.total());
}

std::optional<Millis> Result::estimated_time() const {
    return metrics.solved_bbbv > 0 ? std::optional(time * metrics.bbbv / metrics.solved_bbbv)
                                   : std::nullopt;
}

Result result_of(const Recording& recording, const Game& game) {
    constexpr int most_cells_for_zini = 10'000;
    const Layout& layout = *recording.layout;
    return {game.status(), game.time(), measure(layout, game.view()), recording.clicks,
            layout.size().area() <= most_cells_for_zini ? std::optional(zini(layout))
                                                        : std::nullopt};
}

} // namespace mines
