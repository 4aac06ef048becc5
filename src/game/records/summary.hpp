#pragma once

#include "library/core/outcome.hpp"
#include "mines/core/recording.hpp"

#include <string>

/// What is known of stored games without replaying them.
namespace mines {

using GameId = std::int64_t;

/// What a judged game was lost by. It is `none` too where the verdict was only an estimate.
enum class Loss : std::uint8_t { none, blunder, poor_guess, bad_luck, opening_gamble };

/// Games compete only with games under the same terms. Each contest has its own leaderboard.
struct Contest {
    int day = 0; ///< A daily board's date, as YYYYMMDD; otherwise 0.
    Level level;
    FirstClick first_click = FirstClick::opening;
    Dealing dealing = Dealing::plain;

    bool operator==(const Contest&) const = default;
};

[[nodiscard]] Contest contest_of(const Recording& recording);

struct Summary {
    GameId id = 0;
    std::string player;
    Contest contest;
    Outcome outcome = Outcome::unfinished;
    bool ranked = false; ///< Otherwise it is practice.
    int moves = 0;
    Millis time{};
    int bbbv = 0; ///< Known once the game is over.
    Date date;    ///< Of the outcome, or of the first move until there is one.
    bool imported = false;
    /// A game from an earlier version has these once it is judged.
    std::optional<int> opened;
    std::optional<int> solved_bbbv;
    Mode mode = Mode::solo;

    /// A match has its mines and its moves only if it was seen to its end.
    [[nodiscard]] bool has_replay() const { return mode == Mode::solo || bbbv > 0; }
    /// The share of the safe cells that was opened.
    [[nodiscard]] std::optional<double> cleared() const;
    [[nodiscard]] std::optional<double> bbbv_per_second() const;
};

/// The game of that contest, in a list that has at most one of each.
[[nodiscard]] std::optional<Summary> best_in(std::span<const Summary> bests,
                                             const Contest& contest);

/// Someone who has played in a data folder, or signed up to its club.
struct Member {
    std::string name;
    int games = 0;
    std::optional<Date> last_seen;
    bool is_online = false;
};

} // namespace mines
