#pragma once

#include "library/core/outcome.hpp"
#include "mines/core/recording.hpp"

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

    bool operator==(const Contest&) const = default;
};

[[nodiscard]] Contest contest_of(const Recording& recording);

struct Summary {
    GameId id = 0;
    std::string player;
    Contest contest;
    Outcome outcome = Outcome::unfinished;
    bool ranked = false; ///< False for a practice game.
    int moves = 0;
    Millis time{};
    int bbbv = 0; ///< Known once the game is over.
    Date date;    ///< When the game ended or, while it is unfinished, when it began.
    bool imported = false;
    /// A game saved by an earlier version lacks `opened` and `solved_bbbv` until it is judged.
    std::optional<int> opened;
    std::optional<int> solved_bbbv;
    Mode mode = Mode::solo;

    /// A match's mines and moves are stored only if it was followed to its end.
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
