#pragma once

#include "mines/core/recording.hpp"
#include "mines/solver/review.hpp"

#include <cmath>

namespace mines::test {

/// A generated player whose time goes on travel, on chance, and perhaps on one pattern.
struct TimedPlayer {
    std::optional<solver::Pattern> weakness;
    double hesitation = 1; ///< Seconds.
    bool uses_keys = false;
    bool flags = false;

    /// It takes the hint's move, which goes far for a simple one, and survives its guesses.
    [[nodiscard]] Recording win(Level level, Seed seed) const {
        Random random(seed);
        Move last{Verb::reveal, {3, 3}};
        Recording recording =
            recording_of(Layout(lay_mines(level, FirstClick::opening, last.at, random)));
        Game game = game_at_start(recording);
        const double form = 0.7 + random.below(60) / 100.0;
        const auto play = [&](Verb verb, Position at) {
            solver::Budget budget;
            const bool hesitates = weakness && pattern_behind(game, {verb, at}, budget) == weakness;
            const double travel =
                uses_keys
                    ? 0.12 * (std::abs(at.row - last.at.row) + std::abs(at.column - last.at.column))
                    : 0.2 * std::log2(1 + std::sqrt(distance(at, last.at)));
            const double chance = -0.25 * std::log((1 + random.below(1000)) / 1000.0);
            const double seconds = form * (0.1 + travel + chance + (hesitates ? hesitation : 0));
            last = {verb, at, last.elapsed + Millis(std::lround(1000 * seconds))};
            game.play(last);
            recording.log.push_back({.move = last});
        };
        for (play(Verb::reveal, last.at); !game.is_over();) {
            const solver::Hint hint = solver::hint_for(
                game.view(), last.at, [&](Position at) { return game.face_at(at) == Face::flag; });
            if (const solver::Share* found = hint.steps.empty() ? nullptr : &hint.steps[0].found;
                flags && found != nullptr && !found->letter && found->mines > 0 &&
                game.face_at(found->cells[0]) != Face::flag) {
                play(Verb::flag, found->cells[0]);
            }
            Position at = hint.cell;
            while (recording.layout->is_mine(at) || game.view().is_open(at)) {
                at = level.size.position_of(random.below(level.size.area()));
            }
            play(Verb::reveal, at);
        }
        return recording;
    }

    [[nodiscard]] std::vector<Recording> wins(Level level, int count, Seed seed = 0) const {
        std::vector<Recording> games(count);
        std::ranges::generate(games, [&] { return win(level, seed++); });
        return games;
    }
};

} // namespace mines::test
