#pragma once

#include "front/screens/board/board_page.hpp"
#include "mines/core/playback.hpp"
#include "mines/solver/review.hpp"

/// Where a game's steps lie along its bar: by time, unless the game took none.
namespace mines::screens {

/// How far along the game is after so many steps, from 0 to 1.
[[nodiscard]] double share_after(const Playback& playback, int position);

/// Marks for the wasted clicks, guesses and blunders. Blunders come last, so that they are drawn on
/// top.
[[nodiscard]] std::vector<BarMark> timeline_marks(const Playback& playback,
                                                  std::span<const solver::Judgement> judgements,
                                                  std::span<const int> wasted);

/// The position that a click in this column jumps to. A marked step in the column is preferred.
[[nodiscard]] int position_in_column(const Playback& playback,
                                     std::span<const solver::Judgement> judgements, int column,
                                     int columns);

} // namespace mines::screens
