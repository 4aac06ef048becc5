#pragma once

#include "board_page.hpp"

namespace mines::screens {

/// A short animation after a move. It only tints what the game already shows, or holds back the
/// mines of a lost game, so no key has to wait for it.
class Effect {
public:
    /// A win sweeps the board in this role's colours.
    [[nodiscard]] static Effect sweep(Role role, const Geometry& geometry, Instant now);
    /// The mines appear outward from the one that was hit.
    [[nodiscard]] static Effect blast(Position hit, const Geometry& geometry, Instant now);
    /// Empty ground that was covered `before` clears outward. Nothing if there is none.
    [[nodiscard]] static std::optional<Effect> ripple(Position from, PlayerView before,
                                                      const ShownBoard& board,
                                                      const Geometry& geometry, Instant now);

    /// When its next frame is due. Nothing once the last is past.
    [[nodiscard]] std::optional<Instant> next_frame(Instant now) const;
    void decorate(BoardPage& page, const Look& look, const ShownBoard& board, Instant now) const;

private:
    enum class Kind : std::uint8_t { sweep, blast, ripple };

    Effect(Kind kind, Position origin, double reach, int frames, Instant start)
        : kind_(kind), origin_(origin), reach_(std::max(reach, 1.0)), frames_(frames),
          start_(start) {}

    [[nodiscard]] Tile tile_in(int frame, const Look& look, const ShownBoard& board, Position at,
                               Tile tile) const;

    Kind kind_;
    Position origin_;
    double reach_; // From the origin to the last cell, in cells.
    int frames_;
    Instant start_;
    Role role_ = Role::ripple;
    std::optional<PlayerView> before_;
};

} // namespace mines::screens
