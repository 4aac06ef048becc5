#pragma once

#include "library/core/outcome.hpp"
#include "limits.hpp"
#include "mines/core/recording.hpp"

/// What everyone at a table knows about it. Nothing here tells where a mine is.
namespace mines {

/// What the player who opens a table chooses.
struct Terms {
    Mode mode = match_modes.front().mode;
    Level level = beginner;
    int seats = fewest_seats;
    bool has_countdown = true;
    Dealing dealing = Dealing::no_guess; ///< Always no_guess or a grade, never plain.

    bool operator==(const Terms&) const = default;
};

/// Throws a Fault that names the limit, if the board is too large or the seats are out of range.
void check_terms(const Terms& terms);

enum class Phase : std::uint8_t { waiting, countdown, playing, over };

struct Player {
    enum class Kind : std::uint8_t { person, bot, ghost }; ///< Stored by number.
    enum class Presence : std::uint8_t { here, away, gone };
    enum class State : std::uint8_t {
        waiting, ///< The seat is in no match yet, and will be in the next.
        playing,
        cleared,
        stopped, ///< The player stopped after the match was decided, or when it ended.
        gave_up, ///< The player left, or dropped for good, before the match was decided.
    };

    std::string name;
    Kind kind = Kind::person;
    Presence presence = Presence::here;
    State state = State::waiting;
    int opened = 0; ///< How many safe cells this player has opened.
    int hits = 0;
    std::optional<Millis> frozen_until; ///< Times are on the match's clock.
    Millis time{};                      ///< When the seat finished.
    int wins = 0;                       ///< The matches won at this table.
    bool wants_rematch = false;
    Position cursor; ///< Sent to others only where the board is shared.

    bool operator==(const Player&) const = default;
};

struct Table {
    std::string code;
    Terms terms;
    bool is_practice = false;
    Phase phase = Phase::waiting;
    std::int64_t match = 0; ///< The id of the match that is being played or is over.
    int matches = 0;        ///< How many have begun here.
    Millis clock{};         ///< Negative in the countdown.
    bool is_decided = false;
    std::optional<int> winner; ///< Only some modes have a winner.
    int watchers = 0;
    std::vector<Player> players;
    std::optional<int> you;          ///< The recipient's own seat. A watcher has none.
    std::optional<Terms> next_terms; ///< The terms that the leader chose for the rematch.

    [[nodiscard]] const ModeRules& rules() const { return rules_of(terms.mode); }
    [[nodiscard]] Dealing dealing() const { return is_practice ? Dealing::plain : terms.dealing; }
    [[nodiscard]] int safe_cells() const { return terms.level.size.area() - terms.level.mines; }
    /// The fraction of the safe cells that the seat opened, or in co-op, of those the team opened.
    [[nodiscard]] double share_of(int seat) const;
    /// The lives that the team has left, in a mode that has lives.
    [[nodiscard]] int lives() const;
    [[nodiscard]] int free_seats() const;
    /// True if a newcomer would get a seat now.
    [[nodiscard]] bool has_room() const {
        return (phase == Phase::waiting || phase == Phase::over) && free_seats() > 0;
    }
    /// The seats of the match, from first place to last as things stand.
    [[nodiscard]] std::vector<int> standings() const;
    /// Places count from 1.
    [[nodiscard]] int place_of(int seat) const;
    /// True if nothing that can still happen will change which of the two seats ranks higher.
    [[nodiscard]] bool is_order_final(int seat, int other) const;
    [[nodiscard]] Outcome outcome_of(int seat) const;
    /// The first person who is present leads: they may add rivals, start early and change terms.
    [[nodiscard]] std::optional<int> leader() const;

    bool operator==(const Table&) const = default;
};

/// A computer opponent: a bot, or a ghost that keeps the pace of a stored win.
struct Rival {
    static constexpr std::size_t pace_steps = 100;

    int bot = 0; ///< The bot's strength from 1, or 0 for a ghost.
    std::string name;
    /// For a ghost, the time at which each hundredth of the safe cells had been opened.
    std::vector<Millis> pace;

    bool operator==(const Rival&) const = default;
};

[[nodiscard]] Rival bot_rival(int strength);
/// The recording must be of a win.
[[nodiscard]] Rival ghost_of(const Recording& win, std::string name);

/// The record of a finished match, with the mines and moves that were secret until it ended.
struct MatchRecord {
    Table table;
    /// One for each seat of a race, and one in co-op. Each begins with the opening.
    std::vector<Recording> boards;

    [[nodiscard]] const Recording& board_of(int seat) const {
        return boards[table.rules().shares_board ? 0 : seat];
    }
};

/// A player's record against one opponent in races, and with them in co-op.
struct Rivalry {
    Player player; ///< The opponent. Only the name and the kind are set.
    int won = 0;   ///< Races in which the opponent finished behind.
    int lost = 0;
    int cleared_together = 0;
    int played_together = 0;
};

/// One board of a match, from its mines and its moves.
[[nodiscard]] Recording recording_at(const Table& table, std::shared_ptr<const Layout> layout,
                                     std::span<const Move> moves);

} // namespace mines
