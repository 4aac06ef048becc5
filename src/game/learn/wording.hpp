#pragma once

#include "advice.hpp"
#include "demands.hpp"
#include "game/words/explanations.hpp"
#include "pauses.hpp"
#include "runner.hpp"

/// Lessons and drills in words, for the full screen and line mode alike.
namespace mines::learn {

[[nodiscard]] std::string lesson_title(const words::Words& words, const Lesson& lesson);
/// What the lesson teaches.
[[nodiscard]] std::string lesson_text(const words::Words& words, const Lesson& lesson);
/// What the lesson asks for, in typed commands.
[[nodiscard]] std::string task_text(const words::Words& words, const Lesson& lesson);
/// The names of the player's own keys.
struct KeyNames {
    std::string move;
    std::string reveal;
    std::string flag;
};
/// What the lesson asks for on the full screen, with its board as it now stands.
[[nodiscard]] std::string task_text(const words::Words& words, const Lesson& lesson,
                                    const Game& board, const KeyNames& keys);
/// What is said once the lesson is solved. Most have nothing.
[[nodiscard]] std::string closing_text(const words::Words& words, const Lesson& lesson);
[[nodiscard]] std::string drill_title(const words::Words& words, const Topic& topic);
/// What a puzzle asks for, with no word of how to do it.
[[nodiscard]] std::string task_text(const words::Words& words, const Puzzle& puzzle);
/// For when the runner's exercise has been solved.
[[nodiscard]] std::string praise_text(const words::Words& words, const Runner& runner);
/// Why the runner has no more exercises.
[[nodiscard]] std::string farewell_text(const words::Words& words, const Runner& runner);
/// What goes before the ruling's proof, if it has one.
[[nodiscard]] std::string ruling_text(const words::Words& words, const Ruling& ruling);
[[nodiscard]] std::string pause_text(const words::Words& words, const Pause& pause);
/// The grade and what it asks, which give nothing of the board away.
[[nodiscard]] std::string daily_grade_text(const words::Words& words, std::optional<Dealing> found);
/// The board's grade, and its hardest pattern.
[[nodiscard]] std::string demands_text(const words::Words& words, const Demands& demands);
/// For the position at the demands' step. Its proof can follow, if that is in sight.
[[nodiscard]] std::string hardest_step_text(const words::Words& words, const Demands& demands);

/// What the player clicked in the game that a puzzle comes from. Empty for any other exercise.
[[nodiscard]] std::string clicked_text(const words::Words& words, const Runner& runner);

[[nodiscard]] std::string cost_title(const words::Words& words, const TimeCost& cost);
[[nodiscard]] std::string advice_text(const words::Words& words, const Advice& advice);

/// "wins, no flags, by speed", as far as the query has a filter or an order other than by date.
[[nodiscard]] std::string order_text(const words::Words& words, const store::GameQuery& query);

} // namespace mines::learn
