#pragma once

#include "mines/match/internal/lines.hpp"
#include "mines/match/internal/protocol.hpp"

#include <functional>
#include <map>

namespace mines::match {

class Referee;
struct Deal;
struct Letter;

using ConnectionId = std::int64_t;

/// Every board, code and ticket takes draws of its own, so that none tells of another.
using Entropy = std::function<std::uint64_t()>;

/// What to do with the result of slow work, back on the hall's thread.
using Sequel = std::function<void(Instant)>;
/// Slow work that may run on any thread, because it owns all that it reads.
using SlowWork = std::function<Sequel()>;

/// What differs from one hall to another.
struct House {
    Entropy entropy;
    /// Every match is on this board, and is practice.
    std::optional<Recording> board;
    int most_connections = most_remote_connections;
    /// The hall is part of its host's program, and so closes when the host leaves.
    bool closes_with_host = false;
    /// Dealing and the robots' thinking go through this, so that no table waits for another's. One
    /// that uses a thread hands the sequel to `Hall::resume`.
    std::function<void(SlowWork, Instant)> run_aside = [](const SlowWork& work, Instant now) {
        work()(now);
    };
    /// Is given each match once every seat has finished.
    std::function<void(const Record&)> keep = [](const Record&) {};
};

/// Bytes for one connection.
struct Parcel {
    ConnectionId to;
    std::string bytes;
    bool is_last = false; ///< The connection is to be closed after it.
};

/// Where connections meet tables. It takes bytes and the time, holds each client to the limits, and
/// gives bytes back. It opens no socket and reads no clock.
class Hall {
public:
    explicit Hall(House house);
    Hall(const Hall&) = delete;
    Hall& operator=(const Hall&) = delete;
    ~Hall();

    /// Wrong codes are counted by `address`. Only a connection without one may open a table.
    [[nodiscard]] ConnectionId connect(std::string address, Instant now);
    void receive(ConnectionId id, std::string_view bytes, Instant now);
    void disconnect(ConnectionId id, Instant now);

    void resume(const Sequel& sequel, Instant now);
    void tick(Instant now);
    [[nodiscard]] std::optional<Instant> wake_at() const;

    [[nodiscard]] std::vector<Parcel> take_parcels() { return std::exchange(parcels_, {}); }

    [[nodiscard]] std::vector<Table> tables() const;
    /// It changes whenever they do, by more than progress.
    [[nodiscard]] std::int64_t edition() const { return edition_; }
    [[nodiscard]] bool is_empty() const { return guests_.empty() && tables_.empty(); }

private:
    struct Guest {
        std::string address;
        Instant came_at;
        LineBuffer lines{longest_request};
        RateLimit rate{time_a_line, most_lines_at_once, lines_in_hand, came_at};
        std::optional<Hello> hello; // While it waits for its address's next try.
        std::string table;          // Empty until it is admitted.
        bool is_host = false;
        bool awaits_board = false; // For the table that it opens. Its other lines wait too.
    };

    void read_lines(ConnectionId id, Instant now);
    void take(ConnectionId id, Guest& guest, const Request& request, Instant now);
    void greet(ConnectionId id, Guest& guest, Instant now);
    void deal_for(ConnectionId id, Guest& guest, Hello hello, Instant now);
    void open_table(ConnectionId id, Hello hello, std::optional<Deal> deal, Instant now);
    void admit(ConnectionId id, const Hello& hello, Instant now);
    [[nodiscard]] Instant next_try(const Guest& guest) const;
    void part_with(ConnectionId id, std::optional<Refusal> why, Instant now);
    void close_table(const std::string& code, std::optional<ConnectionId> host, Instant now);
    void post(Instant now);

    House house_;
    std::vector<Letter> mail_;
    std::vector<Parcel> parcels_;
    std::map<ConnectionId, Guest> guests_;
    std::map<std::string, std::unique_ptr<Referee>> tables_;
    std::map<std::string, RateLimit> wrong_codes_;
    ConnectionId last_id_ = 0;
    std::int64_t edition_ = 0;
};

} // namespace mines::match
