#pragma once

#include "front/screens/board/live_board.hpp"
#include "front/screens/context.hpp"
#include "game/play/match_session.hpp"

namespace mines::screens {

/// The seat of someone at a table. Its moves go to the referee, and its board changes when the
/// answers come. Do not call `board` or `table`, or draw, before the table has arrived.
class MatchSeat final : public Seat {
public:
    MatchSeat(Context& context, play::SeatRequest request, Instant now);

    [[nodiscard]] const ShownBoard& board() const override;
    [[nodiscard]] Millis elapsed(Instant now) const override {
        return std::max(Millis{}, view().clock(now));
    }
    [[nodiscard]] Position& cursor() const override { return cursor_; }
    [[nodiscard]] bool can_move() const override { return session.can_move(); }
    void send(Move move, Instant now) override;

    void catch_up(Instant now);

    [[nodiscard]] bool may_change_terms() const {
        return table().is_decided && table().you && table().you == table().leader() &&
               !session.fault();
    }
    void ask_for(const Terms& terms, Instant now);
    /// True if someone else has asked for a rematch and this player has not.
    [[nodiscard]] bool may_lose_seat() const;

    [[nodiscard]] const together::TableView& view() const { return session.view(); }
    [[nodiscard]] const Table& table() const { return *view().table(); }
    /// True while the player is in a match, even if a mine has frozen them.
    [[nodiscard]] bool is_playing() const;
    /// The seat that last hit a mine, in co-op.
    [[nodiscard]] std::optional<int> latest_hit() const { return latest_hit_; }

    play::MatchSession session;
    LiveBoard live;

private:
    void follow_match();

    const Look& look_;
    mutable Position cursor_;
    Position last_move_;
    std::optional<std::int64_t> match_; // The match that the members below describe.
    std::optional<Level> level_;
    std::optional<Terms> asked_for_;
    std::vector<int> hits_;
    std::optional<int> latest_hit_;
    std::optional<Game> ending_; // From the record, so that a lost co-op shows its mines.
};

} // namespace mines::screens
