#pragma once

#include "platform/os/token_bucket.hpp"
#include "together/wire/line_buffer.hpp"
#include "together/wire/protocol.hpp"

#include <functional>
#include <map>

namespace mines::together {

class Referee;
struct Deal;
struct Outgoing;

using ConnectionId = std::int64_t;

/// Each board, code and ticket takes fresh draws, so that knowing one reveals nothing of another.
using Entropy = std::function<std::uint64_t()>;

/// What to do with the result of slow work, back on the lobby's thread.
using Completion = std::function<void(Instant)>;
/// Slow work that may run on any thread, because it owns all that it reads.
using SlowWork = std::function<Completion()>;

/// What differs from one lobby to another.
struct LobbyConfig {
    Entropy entropy;
    /// If set, every match is played on this board, and counts as practice.
    std::optional<Recording> board;
    int most_connections = most_remote_connections;
    /// The lobby is part of its host's program, and so closes when the host leaves.
    bool closes_with_host = false;
    /// Runs dealing and the robots' thinking, so that no table waits for another. A version that
    /// uses a thread must pass the completion to `Lobby::resume`.
    std::function<void(SlowWork, Instant)> run_aside = [](const SlowWork& work, Instant now) {
        work()(now);
    };
    /// Called with the record of each match, once every seat has finished.
    std::function<void(const MatchRecord&)> keep = [](const MatchRecord&) {};
};

struct OutgoingBytes {
    ConnectionId to;
    std::string bytes;
    bool is_last = false; ///< Close the connection after sending these bytes.
};

/// Where connections meet tables. It takes bytes and the time, holds each client to the limits, and
/// gives bytes back. It opens no socket and reads no clock.
class Lobby {
public:
    explicit Lobby(LobbyConfig config);
    Lobby(const Lobby&) = delete;
    Lobby& operator=(const Lobby&) = delete;
    ~Lobby();

    /// Wrong codes are counted by `address`. Only a connection without one may open a table.
    [[nodiscard]] ConnectionId connect(std::string address, Instant now);
    void receive(ConnectionId id, std::string_view bytes, Instant now);
    void disconnect(ConnectionId id, Instant now);
    /// Returns when the connection may next try a code, or nothing if it has been closed.
    [[nodiscard]] std::optional<Instant> turn_of(ConnectionId id) const;
    /// Closes a connection that has not been admitted. A wrong code counts against its address.
    void refuse(ConnectionId id, Refusal why, Instant now);

    void resume(const Completion& completion, Instant now);
    void tick(Instant now);
    [[nodiscard]] std::optional<Instant> wake_at() const;

    [[nodiscard]] std::vector<OutgoingBytes> take_bytes() { return std::exchange(bytes_out_, {}); }

    [[nodiscard]] std::vector<Table> tables() const;
    /// A counter that rises whenever `tables()` changes, other than in the players' progress.
    [[nodiscard]] std::int64_t edition() const { return edition_; }
    [[nodiscard]] bool is_empty() const { return connections_.empty() && tables_.empty(); }

private:
    struct Connection {
        std::string address;
        Instant came_at;
        LineBuffer lines{longest_client_line};
        TokenBucket rate{time_a_line, most_lines_at_once};
        std::optional<Hello> hello; // Held here until its address may try a code again.
        std::string table;          // Empty until it is admitted.
        bool is_host = false;
        bool awaits_board = false; // Its new table is being dealt, so its lines wait.
    };

    void read_lines(ConnectionId id, Instant now);
    void take(ConnectionId id, Connection& connection, const ClientMessage& request, Instant now);
    void greet(ConnectionId id, Connection& connection, Instant now);
    void deal_for(ConnectionId id, Connection& connection, Hello hello, Instant now);
    void open_table(ConnectionId id, Hello hello, std::optional<Deal> deal, Instant now);
    void admit(ConnectionId id, const Hello& hello, Instant now);
    [[nodiscard]] Instant next_try(const Connection& connection) const;
    void close_connection(ConnectionId id, std::optional<Refusal> why, Instant now);
    void close_table(const std::string& code, std::optional<ConnectionId> host, Instant now);
    void send_outgoing(Instant now);

    LobbyConfig config_;
    std::vector<Outgoing> outgoing_;
    std::vector<OutgoingBytes> bytes_out_;
    std::map<ConnectionId, Connection> connections_;
    std::map<std::string, std::unique_ptr<Referee>> tables_;
    std::map<std::string, TokenBucket> wrong_codes_;
    ConnectionId last_id_ = 0;
    std::int64_t edition_ = 0;
};

} // namespace mines::together
