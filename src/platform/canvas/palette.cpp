#include "canvas.hpp"

namespace mines::canvas {

std::array<int, 3> rgb_of(Colour colour) {
    constexpr std::array basic{0x000000, 0xCD0000, 0x00CD00, 0xCDCD00, 0x0000EE, 0xCD00CD,
                               0x00CDCD, 0xE5E5E5, 0x7F7F7F, 0xFF0000, 0x00FF00, 0xFFFF00,
                               0x5C5CFF, 0xFF00FF, 0x00FFFF, 0xFFFFFF};
    if (colour < 16) {
        return {basic[colour] >> 16, basic[colour] >> 8 & 0xFF, basic[colour] & 0xFF};
    }
    if (colour >= 232) {
        const int grey = 8 + 10 * (colour - 232);
        return {grey, grey, grey};
    }
    const auto level = [&](int place) {
        const int step = (colour - 16) / place % 6;
        return step == 0 ? 0 : 55 + 40 * step;
    };
    return {level(36), level(6), level(1)};
}

} // namespace mines::canvas
