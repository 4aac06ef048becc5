#pragma once

#include "exercise.hpp"
#include "game/store/learning.hpp"
#include "time_costs.hpp"

#include <deque>
#include <map>
#include <set>

namespace mines::learn {

/// One pattern, the player's own mistakes, or with neither, whatever they most need.
struct Topic {
    std::optional<solver::Pattern> pattern;
    bool is_mistakes = false;
};

/// A pattern's name or "mistakes", as people type them.
[[nodiscard]] std::optional<Topic> topic_named(std::string_view name);
[[nodiscard]] std::vector<std::string> topic_names();

struct Puzzle {
    solver::Pattern pattern;
    Goal goal;
    Recording position; ///< Mines that one clue shows are flagged, unless they are the point.
    Position cursor;
    std::optional<store::Mistake> mistake;
    int misses = 0; ///< In this run.
};

/// A run of puzzles. The same seed gives the same ones, as long as the player's records are the
/// same.
class Drill {
public:
    Drill(store::Profile& profile, Topic topic, Seed seed)
        : profile_(profile), topic_(topic), random_(seed) {}

    [[nodiscard]] const Topic& topic() const { return topic_; }
    /// Nothing once the judged games have no mistake that this run has not given.
    [[nodiscard]] std::optional<Puzzle> next();
    /// Unlike `next`, it judges more games for as long as that may help. Then come the missed ones.
    [[nodiscard]] std::optional<Puzzle> next_after_judging();
    /// The missed mistake that is due the soonest, for when there is nothing else.
    [[nodiscard]] std::optional<Puzzle> next_missed();

    /// Without a topic, the patterns that cost the most time then come the most often.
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
    std::multimap<int, Puzzle> missed_; // Each is due once that many have been recorded.
    std::deque<PlayerView> pictures_;   // Of the latest generated puzzles.
};

} // namespace mines::learn
