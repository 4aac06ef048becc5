#pragma once

#include "course.hpp"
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

} // namespace mines::learn
