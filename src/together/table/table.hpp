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
    Dealing dealing = Dealing::no_guess; ///< Or else a grade.

    bool operator==(const Terms&) const = default;
};

/// Throws a Fault that names the limit which they pass.
void check_terms(const Terms& terms);

enum class Phase : std::uint8_t { waiting, countdown, playing, over };

struct Player {
    enum class Kind : std::uint8_t { person, bot, ghost }; ///< Stored by number.
    enum class Presence : std::uint8_t { here, away, gone };
    enum class State : std::uint8_t {
        waiting, ///< The seat is in no match yet, and will be in the next.
        playing,
        cleared,
        stopped, ///< After the match was decided, or with its end.
        gave_up, ///< It left before that, or dropped before that and never came back.
    };

    std::string name;
    Kind kind = Kind::person;
    Presence presence = Presence::here;
    State state = State::waiting;
    int opened = 0; ///< Safe cells. In co-op, those that this player opened.
    int hits = 0;
    std::optional<Millis> frozen_until; ///< Times are on the match's clock.
    Millis time{};                      ///< When the seat finished.
    int wins = 0;                       ///< The matches won at this table.
    bool wants_rematch = false;
    Position cursor; ///< It is told only where the board is shared.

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
    std::optional<int> you;          ///< The seat of whoever is told. A watcher has none.
    std::optional<Terms> next_terms; ///< Those that the leader has chosen for the rematch.

    [[nodiscard]] const ModeRules& rules() const { return rules_of(terms.mode); }
    [[nodiscard]] Dealing dealing() const { return is_practice ? Dealing::plain : terms.dealing; }
    [[nodiscard]] int safe_cells() const { return terms.level.size.area() - terms.level.mines; }
    /// The seat's share of the safe cells. On a shared board, it is of those that the team has
    /// opened.
    [[nodiscard]] double share_of(int seat) const;
    /// The lives that the team has left, in a mode that has lives.
    [[nodiscard]] int lives() const;
    [[nodiscard]] int free_seats() const;
    /// Someone who came now would be seated.
    [[nodiscard]] bool has_room() const {
        return (phase == Phase::waiting || phase == Phase::over) && free_seats() > 0;
    }
    /// The seats of the match, from first place to last as things stand.
    [[nodiscard]] std::vector<int> standings() const;
    /// Places count from 1.
    [[nodiscard]] int place_of(int seat) const;
    /// Nothing that can still happen will change which of these two seats comes first.
    [[nodiscard]] bool is_order_final(int seat, int other) const;
    [[nodiscard]] Outcome outcome_of(int seat) const;
    /// The seat that may add rivals, start early and change the terms: that of the first person.
    [[nodiscard]] std::optional<int> leader() const;

    bool operator==(const Table&) const = default;
};

/// A seat that nobody sits in.
struct Rival {
    static constexpr std::size_t pace_steps = 100;

    int bot = 0; ///< The bot's strength from 1, or 0 for a ghost.
    std::string name;
    /// A ghost's: when each hundredth of its board was cleared.
    std::vector<Millis> pace;

    bool operator==(const Rival&) const = default;
};

[[nodiscard]] Rival bot_rival(int strength);
/// The recording must be of a win.
[[nodiscard]] Rival ghost_of(const Recording& win, std::string name);

/// A match once every seat has finished: all that was kept from the players until then.
struct MatchRecord {
    Table table;
    /// One for each seat of a race, and one in co-op. Each begins with the opening.
    std::vector<Recording> boards;

    [[nodiscard]] const Recording& board_of(int seat) const {
        return boards[table.rules().shares_board ? 0 : seat];
    }
};

/// How one player has fared against another, and beside them.
struct Rivalry {
    Player player; ///< Only its name and its kind are set.
    int won = 0;   ///< Races in which they came after the first player.
    int lost = 0;
    int cleared_together = 0;
    int played_together = 0;
};

/// One board of a match, from its mines and its moves.
[[nodiscard]] Recording recording_at(const Table& table, std::shared_ptr<const Layout> layout,
                                     std::span<const Move> moves);

} // namespace mines
