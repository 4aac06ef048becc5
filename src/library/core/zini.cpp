#include "mines/core/metrics.hpp"

#include <queue>

namespace mines {
namespace {

/// Plays greedily: always the chord that saves the most clicks, or else a plain click.
/// Ties go to the first cell, column by column.
class GreedyPlayer {
public:
    explicit GreedyPlayer(const Layout& layout)
        : layout_(layout), size_(layout.size()), done_(size_), isolated_(size_),
          opening_(opening_labels(layout)) {
        size_.for_each([&](Position at) { isolated_[at] = is_isolated(layout, at) ? 1 : 0; });
        size_.for_each([&](Position at) { offer(at); });
    }

    int play() {
        for (int next = 0; next < size_.area();) {
            const Position at{next % size_.height, next / size_.height};
            if (!offers_.empty()) {
                take_best_offer();
            } else if (done_[at] == 0 && (isolated_[at] != 0 || layout_.is_zero(at))) {
                ++clicks_;
                open(at);
            } else {
                ++next;
            }
        }
        return clicks_;
    }

private:
    struct Offer {
        int premium;
        Position at;

        bool operator<(const Offer& other) const {
            return std::tuple(premium, other.at.column, other.at.row) <
                   std::tuple(other.premium, at.column, at.row);
        }
    };

    /// The clicks that chording here would save.
    [[nodiscard]] int premium(Position at) const {
        int saved = done_[at] != 0 ? -1 : -2;
        std::array<int, 9> seen{};
        auto* seen_end = seen.data();
        size_.for_block(at, [&](Position cell) {
            if (done_[cell] != 0) {
                return;
            }
            saved += isolated_[cell] - (layout_.is_mine(cell) ? 1 : 0);
            if (opening_[cell] >= 0 &&
                std::find(seen.data(), seen_end, opening_[cell]) == seen_end) {
                *seen_end++ = opening_[cell];
                ++saved;
            }
        });
        return saved;
    }

    /// Called wherever a premium may have risen. One that has fallen is noticed when it is taken.
    void offer(Position at) {
        if (!layout_.is_mine(at) && !layout_.is_zero(at)) {
            if (const int saved = premium(at); saved >= 0) {
                offers_.push({saved, at});
            }
        }
    }

    void take_best_offer() {
        const Offer best = offers_.top();
        offers_.pop();
        if (premium(best.at) != best.premium) {
            offer(best.at);
            return;
        }
        clicks_ += done_[best.at] != 0 ? 1 : 2;
        size_.for_block(best.at, [&](Position cell) {
            if (!layout_.is_mine(cell)) {
                open(cell);
            } else if (done_[cell] == 0) {
                ++clicks_;
                done_[cell] = 1;
                size_.for_block(cell, [&](Position neighbour) { offer(neighbour); });
            }
        });
    }

    void open(Position start) {
        const auto uncover = [&](Position at) {
            if (done_[at] == 0) {
                done_[at] = 1;
                opened_.push_back(at);
            }
        };
        for (uncover(start); !opened_.empty();) {
            const Position at = opened_.back();
            opened_.pop_back();
            layout_.is_zero(at) ? size_.for_block(at, uncover) : offer(at);
        }
    }

    const Layout& layout_;
    Size size_;
    Grid<std::uint8_t> done_; // Open, or flagged.
    Grid<std::uint8_t> isolated_;
    Grid<int> opening_;
    std::vector<Position> opened_;
    std::priority_queue<Offer> offers_;
    int clicks_ = 0;
};

} // namespace

int zini(const Layout& layout) {
    return GreedyPlayer(layout).play();
}

} // namespace mines
