#pragma once

#include "store.hpp"

#include <map>

namespace mines::store {

/// A blunder, with the name of the pattern that it overlooked.
struct Mistake {
    GameId game = 0;
    int step = 0;
    std::string pattern;
};

/// What judging a whole game finds.
struct Verdicts {
    GameId game = 0;
    bool is_readable = false;
    Loss loss = Loss::none;
    std::optional<int> blunders; ///< Absent where a verdict was only an estimate.
    int opened = 0;
    int solved_bbbv = 0;
    std::vector<Mistake> mistakes;
};

/// A player's tries at one pattern or lesson. The means lean toward the latest tries.
struct Skill {
    int tries = 0;
    double miss_rate = 0;
    Millis time{};
};

/// One player's verdicts, mistakes and skills in the store. Every method may throw a Fault.
class Learning {
public:
    Learning(Store& store, std::string player) : store_(store), player_(std::move(player)) {}

    [[nodiscard]] bool has_lost_besides(GameId game);

    /// Games that have ended and are not judged, newest first.
    [[nodiscard]] std::vector<GameId> unjudged(int most);
    void keep(std::span<const Verdicts> judged);

    /// The unsolved mistakes: first those that were missed in a drill, then the newest.
    [[nodiscard]] std::vector<Mistake> mistakes(int most);
    void note_try(const Mistake& mistake, bool missed);
    /// How many of the latest blunders overlooked each pattern.
    [[nodiscard]] std::map<std::string, int> latest_blunders();
    /// How many of the blunders in these games overlooked each pattern.
    [[nodiscard]] std::map<std::string, int> mistakes_in(std::span<const GameFigures> games);

    [[nodiscard]] std::map<std::string, Skill> skills();
    void note_try(const std::string& skill, bool missed, Millis time);

private:
    Store& store_;
    std::string player_;
};

} // namespace mines::store
