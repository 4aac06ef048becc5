#pragma once

#include "lobby.hpp"
#include "robots.hpp"

namespace mines::together {

struct Outgoing {
    ConnectionId to;
    ServerMessage message;
};

/// Letters and digits that are not mistaken for each other.
[[nodiscard]] std::string random_token(const Entropy& entropy, int length);

/// One table: who sits and who watches, what each may be told, and one match after another.
class Referee {
public:
    /// Its messages are added to `outgoing`. Both that and `config` must outlive it.
    Referee(std::string code, Terms terms, Deal first_deal, const LobbyConfig& config,
            std::vector<Outgoing>& outgoing);
    Referee(const Referee&) = delete;
    Referee& operator=(const Referee&) = delete;

    /// Gives a seat, a seat back, or a place to watch, or else says why not.
    [[nodiscard]] std::optional<Refusal> admit(ConnectionId id, const Hello& hello, Instant now);
    /// Throws a Fault for what no client may send. What is merely late does nothing.
    void take(ConnectionId id, const ClientMessage& request, Instant now);
    /// The connection is lost. During a match its seat is kept for a while.
    void drop(ConnectionId id, Instant now);
    /// The table closes. Its host gives up, if it has one, and the match ends as it then stands.
    void close(std::optional<ConnectionId> host, Instant now);

    /// Plays what is due. Call it before any of the above.
    void tick(Instant now);
    [[nodiscard]] std::optional<Instant> wake_at() const;

    [[nodiscard]] const Table& table() const { return table_; }
    [[nodiscard]] bool knows_ticket(const std::string& ticket) const;
    /// No person is seated or expected back.
    [[nodiscard]] bool is_empty() const;

private:
    /// What only the referee knows of a seat.
    struct SeatState {
        std::optional<ConnectionId> connection;
        std::string ticket;
        bool plays_on = true;
        std::optional<Instant> kept_until;
        std::optional<Rival> rival;
        std::shared_ptr<Robot> robot; // The thread that it thinks on has it too.
        std::optional<Plan> plan;
        TokenBucket points{time_between_points, 3};
    };

    /// The next thing that time alone brings about.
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

    void settle(Instant now);
    void end_if_finished(Instant now);
    void clear_for_rematch();
    void adopt(const Terms& terms);
    void deal_next(Instant now);
    void count_down(Instant now);
    void start_match(Instant now);

    void tell_table(Instant now);
    void tell_table(ConnectionId id, Instant now);
    /// For who comes and goes. Past a burst it is told later, so that no one can flood the others.
    void tell_news(Instant now);
    void tell_board(ConnectionId id, std::optional<int> seat);
    void tell_record(ConnectionId id, const MatchRecord& record);
    void tell_all(const ServerMessage& message, std::optional<int> except = {});
    /// Gives each connection with its seat. A watcher has none.
    [[nodiscard]] std::vector<std::pair<ConnectionId, std::optional<int>>> audience() const;

    const LobbyConfig& config_;
    std::vector<Outgoing>& outgoing_;
    Table table_;
    std::vector<SeatState> seat_states_; // One for each of the table's players.
    std::vector<ConnectionId> watchers_;
    std::optional<Deal> next_deal_;
    std::optional<Match> match_;
    // Work that was set aside is wanted for as long as its one of these lives.
    std::shared_ptr<void> dealing_;
    std::shared_ptr<void> thinking_;
    Instant start_;
    std::optional<Terms> dealt_terms_; // To fall back on, if no board is found for new ones.
    std::optional<Instant> answer_by_;
    TokenBucket news_{Millis(1000), 40};
    bool has_news_ = false;
    bool has_told_record_ = false;
};

} // namespace mines::together
