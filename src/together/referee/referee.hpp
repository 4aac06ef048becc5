#pragma once

#include "lobby.hpp"
#include "robots.hpp"

namespace mines::together {

struct Outgoing {
    ConnectionId to;
    ServerMessage message;
};

/// Returns random letters and digits, leaving out look-alikes such as l and 1.
[[nodiscard]] std::string random_token(const Entropy& entropy, int length);

/// One table: who sits and who watches, what each may be told, and one match after another.
class Referee {
public:
    /// The referee adds its messages to `outgoing`. That and `config` must outlive the referee.
    Referee(std::string code, Terms terms, Deal first_deal, const LobbyConfig& config,
            std::vector<Outgoing>& outgoing);
    Referee(const Referee&) = delete;
    Referee& operator=(const Referee&) = delete;

    /// Seats a new or returning player, or admits a watcher. Returns the reason if it refuses.
    [[nodiscard]] std::optional<Refusal> admit(ConnectionId id, const Hello& hello, Instant now);
    /// Handles a request. It throws a Fault for an illegal one, and ignores one that is just late.
    void take(ConnectionId id, const ClientMessage& request, Instant now);
    /// Handles a lost connection. During a match, the seat is kept for `time_to_return`.
    void drop(ConnectionId id, Instant now);
    /// Closes the table. Its host, if any, gives up, and the match ends as it then stands.
    void close(std::optional<ConnectionId> host, Instant now);

    /// Runs the timed events that are due. Call it before `admit`, `take`, `drop` or `close`.
    void tick(Instant now);
    [[nodiscard]] std::optional<Instant> wake_at() const;

    [[nodiscard]] const Table& table() const { return table_; }
    [[nodiscard]] bool knows_ticket(const std::string& ticket) const;
    /// True if no person is seated or expected back.
    [[nodiscard]] bool is_empty() const;

private:
    /// What only the referee knows of a seat.
    struct SeatState {
        std::optional<ConnectionId> connection;
        std::string ticket;
        bool plays_on = true;
        std::optional<Instant> kept_until;
        std::optional<Rival> rival;
        std::shared_ptr<Robot> robot; // Shared with the thread that the robot thinks on.
        std::optional<Plan> plan;
        TokenBucket points{time_between_points, 3};
    };

    /// Slow work holds a weak pointer to a token. Destroying the token discards the work's result.
    struct CancelToken {};

    /// A timed event, such as the end of the countdown or of a player's freeze.
    struct Due {
        enum class Kind : std::uint8_t { start, thaw, robot, time_out, no_answer, news };
        Instant time;
        Kind kind;
        int seat = 0;
    };

    [[nodiscard]] int seats() const { return static_cast<int>(seat_states_.size()); }
    [[nodiscard]] std::optional<int> seat_of(ConnectionId id) const;
    [[nodiscard]] std::optional<int> seat_to_take_back(const std::string& ticket) const;
    [[nodiscard]] Millis clock(Instant now) const;
    [[nodiscard]] std::optional<Due> next_due() const;

    void add_seat(const std::string& name, Player::Kind kind, SeatState state);
    void vacate(int seat, Instant now);
    void obey(int seat, TableCommand command, Instant now);
    void play(int seat, Play play, Instant now);
    void move_cursor(int seat, Position at, bool points = false);
    void change_terms(Terms terms, Instant now);
    void unseat_the_silent(Instant now);
    void move_robot(int seat, Instant now);

    void advance_phase(Instant now);
    void end_if_finished(Instant now);
    void clear_for_rematch();
    void adopt(const Terms& terms);
    void deal_next(Instant now);
    void count_down(Instant now);
    void start_match(Instant now);

    void tell_table(Instant now);
    void tell_table(ConnectionId id, Instant now);
    /// Sends the table when people come or go. It is rate-limited, so nobody can flood the others.
    void tell_news(Instant now);
    void tell_board(ConnectionId id, std::optional<int> seat);
    void tell_record(ConnectionId id, const MatchRecord& record);
    void tell_all(const ServerMessage& message, std::optional<int> except = {});
    /// Lists every connection with its seat. A watcher has no seat.
    [[nodiscard]] std::vector<std::pair<ConnectionId, std::optional<int>>> audience() const;

    const LobbyConfig& config_;
    std::vector<Outgoing>& outgoing_;
    Table table_;
    std::vector<SeatState> seat_states_; // One for each of the table's players.
    std::vector<ConnectionId> watchers_;
    std::optional<Deal> next_deal_;
    std::optional<Match> match_;
    std::shared_ptr<CancelToken> dealing_;
    std::shared_ptr<CancelToken> thinking_;
    Instant start_;
    std::optional<Terms> dealt_terms_; // The terms to restore if new ones yield no board.
    std::optional<Instant> answer_by_;
    TokenBucket news_rate_{Millis(1000), 40};
    bool has_news_ = false;
    bool has_told_record_ = false;
};

} // namespace mines::together
