#pragma once

#include "library/core/outcome.hpp"
#include "ranking.hpp"

#include <string>

namespace mines {

using GameId = std::int64_t;

/// Why a game was lost. It is also `none` if the solver's verdict was only an estimate.
enum class Loss : std::uint8_t { none, blunder, poor_guess, bad_luck, opening_gamble };

/// Games compete only with games under the same terms. Each contest has its own leaderboard.
struct Contest {
    int day = 0; ///< A daily board's date, as YYYYMMDD; otherwise 0.
    Level level;
    FirstClick first_click = FirstClick::opening;
    Dealing dealing = Dealing::plain;

    /// The dailies of all days are one contest in the records, whose day is 1.
    [[nodiscard]] Contest with_dailies_joined() const {
        return {std::min(day, 1), level, first_click, dealing};
    }
    bool operator==(const Contest&) const = default;
};

/// A sort key that lists contests by shape, with a shape's standard levels before its custom
/// boards. The dailies come last, the latest first.
[[nodiscard]] inline auto listing_order(const Contest& contest) {
    const Level level = contest.level;
    return std::tuple(contest.day > 0, -contest.day, level.size.shape, !is_standard(level), level,
                      contest.first_click, contest.dealing);
}

[[nodiscard]] Contest contest_of(const Recording& recording);

/// The calendar's date and time at this moment.
[[nodiscard]] Date present();
/// The UTC date, as YYYYMMDD.
[[nodiscard]] int day_of(std::chrono::system_clock::time_point time);
[[nodiscard]] int today();

/// True for a game that was given up, or quickly lost, within its first few clicks. Speed players
/// make dozens of those while they look for a good start, and they say nothing of how one plays.
[[nodiscard]] bool is_restart(Level level, Outcome outcome, int clicks, Millis time);

struct Summary {
    GameId id = 0;
    std::string player;
    Contest contest;
    Outcome outcome = Outcome::unfinished;
    Unranked unranked = Unranked::practice;
    int moves = 0; ///< One key that sets three flags is three moves, and one click.
    Millis time{};
    int bbbv = 0; ///< Known once the game is over.
    Date date;    ///< When the game ended or, while it is unfinished, when it began.
    /// A game saved by an earlier version lacks `opened` and `solved_bbbv` until it is judged.
    std::optional<int> opened;
    std::optional<int> solved_bbbv;
    Mode mode = Mode::solo;
    int clicks = 0;
    int flags = 0;
    std::optional<Loss> loss; ///< Present once the game has been judged.

    [[nodiscard]] bool is_ranked() const { return unranked == Unranked::no; }
    [[nodiscard]] bool is_imported() const { return unranked == Unranked::imported; }
    [[nodiscard]] bool is_restart() const {
        return mode == Mode::solo && mines::is_restart(contest.level, outcome, clicks, time);
    }
    /// A match's mines and moves are stored only if it was followed to its end.
    [[nodiscard]] bool has_replay() const { return mode == Mode::solo || bbbv > 0; }
    /// The share of the safe cells that was opened.
    [[nodiscard]] std::optional<double> cleared() const;
    [[nodiscard]] std::optional<double> bbbv_per_second() const;
    [[nodiscard]] std::optional<double> efficiency() const;
    /// True if it is still in play and unaided, so that seeing its mines would make it practice.
    [[nodiscard]] bool is_spoiled_by_showing() const {
        return outcome == Outcome::unfinished && is_unaided(unranked);
    }
};

/// Someone who has played in a data folder, or signed up to its club.
struct Member {
    std::string name;
    int games = 0;
    std::optional<Date> last_seen;
    bool is_online = false;
    std::vector<std::string> keys; ///< The fingerprints of their SSH keys.
};

} // namespace mines
