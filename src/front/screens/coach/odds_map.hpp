#pragma once

#include "front/screens/board/board_page.hpp"
#include "mines/solver/odds.hpp"

namespace mines::screens {

/// Shades the covered cells that touch a number. The rest share one chance, which is said once.
void show_odds_map(BoardPage& page, const Look& look, const ShownBoard& board,
                   const solver::Odds& odds, Position cursor, std::optional<double> untouched);

/// The chance of a mine where no number touches, if there is such ground.
[[nodiscard]] std::optional<double> untouched_risk(const PlayerView& view,
                                                   const solver::Odds& odds);

} // namespace mines::screens
