#include "effect.hpp"

#include <cmath>
#include <set>

namespace mines::screens {
namespace {

constexpr Millis frame_time{45};
constexpr int sweep_frames = 8;
constexpr int blast_frames = 7;
constexpr int most_ripple_frames = 5;

double cells_between(Position a, Position b) {
    return std::sqrt(distance(a, b));
}

} // namespace

/// By whole rows, which a terminal gets in the fewest bytes.
Effect Effect::sweep(Role role, const Geometry& geometry, Instant now) {
    const int rows = geometry.shown().height;
    Effect effect(Kind::sweep, geometry.first(), rows, std::min(sweep_frames, rows), now);
    effect.role_ = role;
    return effect;
}

Effect Effect::blast(Position hit, const Geometry& geometry, Instant now) {
    const Position first = geometry.first();
    const Position last = geometry.last();
    const Position furthest{std::max(hit.row - first.row, last.row - hit.row),
                            std::max(hit.column - first.column, last.column - hit.column)};
    return {Kind::blast, hit, cells_between(furthest, {}), blast_frames, now};
}

std::optional<Effect> Effect::ripple(Position from, PlayerView before, const ShownBoard& board,
                                     const Geometry& geometry, Instant now) {
    double reach = 0;
    int numbers = 0;
    std::set<int> rows;
    board.size().for_area(geometry.first(), geometry.last(), [&](Position at) {
        if (board.view().is_open(at) && !before.is_open(at)) {
            if (board.view().number_at(at) > 0) {
                ++numbers;
            } else {
                reach = std::max(reach, cells_between(from, at));
                rows.insert(at.row);
            }
        }
    });
    if (reach == 0) {
        return std::nullopt;
    }
    // Empty ground is nearly free to send, and each frame touches each of its lines twice. So
    // that a slow link hardly notices, it is the numbers that pay for the frames.
    const int lines = static_cast<int>(rows.size()) * geometry.cell().height;
    const int frames =
        std::min({most_ripple_frames, static_cast<int>(std::ceil(reach)), 1 + 4 * numbers / lines});
    Effect effect(Kind::ripple, from, reach, frames, now);
    effect.before_ = std::move(before);
    return effect;
}

std::optional<Instant> Effect::next_frame(Instant now) const {
    const auto frame = (now - start_) / frame_time;
    return frame < frames_ ? std::optional(start_ + (frame + 1) * frame_time) : std::nullopt;
}

void Effect::decorate(BoardPage& page, const Look& look, const ShownBoard& board,
                      Instant now) const {
    if (next_frame(now)) {
        const auto frame = static_cast<int>((now - start_) / frame_time);
        overlay(page, [this, frame, &look, &board](Position at, Tile tile) {
            return tile_in(frame, look, board, at, tile);
        });
    }
}

Tile Effect::tile_in(int frame, const Look& look, const ShownBoard& board, Position at,
                     Tile tile) const {
    if (kind_ == Kind::sweep) {
        const auto band = static_cast<int>((at.row - origin_.row) * frames_ / reach_);
        // A mine gets its winning flag only as the sweep reaches it, so it is painted once less.
        if (band > frame && tile.role == Role::won) {
            return face_tile(look, board.can_uncover(at) ? Face::covered : Face::flag);
        }
        return band == frame ? Tile{tile.symbol, role_, tile.raised} : tile;
    }
    if (cells_between(origin_, at) * frames_ <= reach_ * frame) {
        return tile;
    }
    if (kind_ == Kind::blast) {
        switch (board.face_at(at)) {
        case Face::mine: return face_tile(look, Face::covered);
        case Face::wrong_flag: return face_tile(look, Face::flag);
        default: return tile;
        }
    }
    if (tile.role != Role::open || before_->is_open(at)) {
        return tile;
    }
    const bool has_tint = look.theme[Role::ripple].paper != look.theme[Role::open].paper;
    return {has_tint ? U' ' : U'~', Role::ripple, false};
}

} // namespace mines::screens
