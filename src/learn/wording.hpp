#pragma once

#include "course.hpp"
#include "demands.hpp"
#include "drill.hpp"
#include "pauses.hpp"
#include "text/explanations.hpp"

/// Lessons and drills in words, for the full screen and line mode alike.
namespace mines::learn {

[[nodiscard]] std::string lesson_title(const text::Words& words, const Lesson& lesson);
[[nodiscard]] std::string lesson_text(const text::Words& words, const Lesson& lesson);
[[nodiscard]] std::string drill_title(const text::Words& words, const Topic& topic);
/// What to do, with no word of how.
[[nodiscard]] std::string task_text(const text::Words& words, const Puzzle& puzzle);
/// Why a move was wrong, or what proved it.
[[nodiscard]] std::string ruling_text(const text::Words& words, const Ruling& ruling,
                                      const PlayerView& view, text::Pointing pointing);
[[nodiscard]] std::string hint_text(const text::Words& words, const solver::Hint& hint,
                                    const Game& board, text::Pointing pointing);
[[nodiscard]] std::string pause_text(const text::Words& words, const Pause& pause);
/// The grade and what it asks, which give nothing of the board away.
[[nodiscard]] std::string daily_grade_text(const text::Words& words, std::optional<Dealing> found);
/// The board's grade, and its hardest pattern.
[[nodiscard]] std::string demands_text(const text::Words& words, const Demands& demands);
/// For the position at the demands' step. They must have a hardest one.
[[nodiscard]] std::string hardest_step_text(const text::Words& words, const Demands& demands,
                                            const PlayerView& view);

} // namespace mines::learn
