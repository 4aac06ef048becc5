#pragma once

#include "front/screens/board/sample_board.hpp"
#include "front/screens/context.hpp"
#include "front/screens/widgets/line.hpp"

/// What the menu shows besides its list: the game's name, and the chosen level.
namespace mines::screens {

inline constexpr int logo_rows = 3;
[[nodiscard]] int logo_width();
void draw_logo(Canvas& canvas, const Look& look, int y);

/// A level's size, and the player's best time and wins there. The store is asked only when the
/// contest differs from the last one.
class LevelCaption {
public:
    [[nodiscard]] const Lines& lines(Context& context, const Contest& contest);
    /// Call it when games may have been played.
    void forget() { contest_.reset(); }

private:
    std::optional<Contest> contest_;
    Lines lines_;
};

} // namespace mines::screens
