#pragma once

#include "exercise.hpp"
#include "game/store/learning.hpp"
#include "time_costs.hpp"

#include <deque>
#include <map>
#include <set>

namespace mines::learn {

/// What to drill: one pattern, the player's own mistakes, or by default what they need most.
struct Topic {
    std::optional<solver::Pattern> pattern;
    bool is_mistakes = false;
};

/// Reads a pattern's name or "mistakes", as a player types it.
[[nodiscard]] std::optional<Topic> topic_named(std::string_view name);
[[nodiscard]] std::vector<std::string> topic_names();

struct Puzzle {
    solver::Pattern pattern;
    Goal goal;
    Recording
        position; ///< A generated one has its obvious mines flagged, unless they are the task.
    Position cursor;
    std::optional<store::Mistake> mistake;
    Move clicked;   ///< For a mistake, the move that the player made in the game.
    int misses = 0; ///< How often the player has missed this puzzle in this run.
};

/// A run of puzzles. The same seed and the same player's records give the same puzzles.
class Drill {
public:
    Drill(store::Profile& profile, Topic topic, Seed seed)
        : profile_(profile), topic_(topic), random_(seed) {}

    [[nodiscard]] const Topic& topic() const { return topic_; }
    /// Returns nothing only in a drill of mistakes, once all the known mistakes have been given.
    [[nodiscard]] std::optional<Puzzle> next();
    /// Like `next`, but judges more games to find mistakes, and then falls back on `next_missed`.
    [[nodiscard]] std::optional<Puzzle> next_after_judging();
    /// Takes the missed puzzle whose retry is due soonest, even if it is not due yet.
    [[nodiscard]] std::optional<Puzzle> next_missed();

    /// Makes a drill without a topic favour the patterns that cost the player the most time.
    void follow(TimeCosts time) { time_ = std::move(time); }

    /// Why the mistakes could not be read, if that is why there is no puzzle.
    [[nodiscard]] const std::optional<Fault>& fault() const {
        return fault_ ? fault_ : profile_.saves.trouble();
    }

    void record(const Puzzle& puzzle, bool missed, Millis time);
    /// Puzzles in a row that were solved at the first try.
    [[nodiscard]] int streak() const { return streak_; }

private:
    [[nodiscard]] solver::Pattern most_needed_pattern();
    [[nodiscard]] Puzzle fresh_puzzle(solver::Pattern pattern);
    [[nodiscard]] std::optional<Puzzle> next_mistake();

    store::Profile& profile_;
    std::optional<Fault> fault_;
    Topic topic_;
    Random random_;
    TimeCosts time_;
    int recorded_ = 0;
    int streak_ = 0;
    bool has_judged_ = false;
    std::set<std::pair<GameId, int>> given_;
    std::deque<store::Mistake> waiting_;
    std::multimap<int, Puzzle> missed_; // Keyed by the value of `recorded_` at which each is due.
    std::deque<PlayerView> pictures_;   // The latest generated boards, to avoid repeats.
};

} // namespace mines::learn
