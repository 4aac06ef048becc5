#pragma once

#include "link.hpp"
#include "mines/core/fault.hpp"
#include "platform/os/token_bucket.hpp"
#include "table_view.hpp"
#include "together/wire/line_buffer.hpp"

namespace mines::together {

/// One player's or watcher's end of the protocol. It keeps within the referee's limits, and dials
/// again when a link drops during a match. Like the referee, it is told the time.
class Client {
public:
    /// The rivals are added as soon as there is a table.
    Client(Route route, Hello hello, std::vector<Rival> rivals, Instant now);
    Client(const Client&) = delete;
    Client& operator=(const Client&) = delete;
    virtual ~Client() = default;

    /// Reads what has arrived, and sends what is due.
    void catch_up(Instant now);
    /// Returns when `catch_up` must next be called, even if nothing arrives.
    [[nodiscard]] std::optional<Instant> wake_at() const;

    [[nodiscard]] const Route& route() const { return route_; }
    [[nodiscard]] const Hello& hello() const { return hello_; }
    [[nodiscard]] const TableView& view() const { return view_; }
    /// Once the connection has ended for good, this says why.
    [[nodiscard]] const std::optional<Fault>& fault() const { return fault_; }
    [[nodiscard]] bool is_reconnecting() const { return lost_at_ && !fault_; }
    /// True while the client is redialling and has found nobody listening at the host's address.
    [[nodiscard]] bool is_host_missing() const { return is_reconnecting() && is_nobody_there_; }
    [[nodiscard]] bool can_move() const;

    /// Sends the move, or returns false if it would do nothing or the player cannot move now.
    bool play(Move move, Instant now);
    void move_cursor(Position at, Instant now);
    /// Points out a cell to the other players. Returns false if the board is not shared.
    bool point(Position at, Instant now);
    void ask(const ClientMessage& request, Instant now);
    /// Gives up the seat, and waits briefly for the referee's final messages.
    void leave(Instant now);
    /// Disconnects as a lost link would, so that the referee keeps the seat. It does nothing if the
    /// table is hosted here, because such a seat cannot be kept: call `leave` instead.
    void hang_up();

protected:
    /// Called after each message, once `view` is up to date.
    virtual void heard(const ServerMessage& /*message*/, Instant /*now*/) {}
    /// Called when the client finds that the referee has gone.
    virtual void lost_referee(Instant /*now*/) {}

private:
    void dial(Instant now);
    void read(Instant now);
    void take(const ServerMessage& message, Instant now);
    void link_ended(Link::State state, Instant now);
    void fail(Fault fault);
    void flush(Instant now);
    [[nodiscard]] Fault fault_of(Refusal refusal) const;

    Route route_;
    Hello hello_;
    TableView view_;
    std::optional<Fault> fault_;

    std::unique_ptr<Link> link_;
    LineBuffer lines_{longest_server_line};
    Instant dialled_at_;
    bool is_welcome_ = false;
    int links_closed_before_welcome_ = 0; // In a row: a welcome resets the count.
    bool is_nobody_there_ = false;
    std::optional<Instant> lost_at_;

    // Stays well below the referee's limit, since a network can delay lines and bunch them up.
    TokenBucket rate_{time_a_line * 3 / 2, lines_in_a_burst / 2};
    std::deque<ClientMessage> outbox_;
    std::optional<Position> cursor_; // Where the referee was last told it is, or will be.
};

} // namespace mines::together
