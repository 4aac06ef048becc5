#pragma once

#include "demands.hpp"
#include "game/words/explanations.hpp"
#include "pauses.hpp"
#include "runner.hpp"

/// Lessons and drills in words, for the full screen and line mode alike.
namespace mines::learn {

[[nodiscard]] std::string lesson_title(const words::Words& words, const Lesson& lesson);
/// What the lesson teaches, and then what it asks for.
[[nodiscard]] std::string lesson_text(const words::Words& words, const Lesson& lesson);
[[nodiscard]] std::string task_text(const words::Words& words, const Lesson& lesson,
                                    words::Pointing pointing);
[[nodiscard]] std::string drill_title(const words::Words& words, const Topic& topic);
/// What to do, with no word of how.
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

} // namespace mines::learn
