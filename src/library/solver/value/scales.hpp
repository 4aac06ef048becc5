#pragma once

#include <algorithm>
#include <cmath>

/// Helpers that scale facts about a position to about 0 to 1, as the network's inputs must be.
namespace mines::solver {

inline float one_if(bool holds) {
    return holds ? 1 : 0;
}

inline float ratio(int count, int whole) {
    return static_cast<float>(count) / static_cast<float>(whole);
}

/// Falls from 1 towards 0 as `count` grows, and is 0.5 when `count` equals `half`.
template <class Number>
float fewness(Number count, float half) {
    return half / (static_cast<float>(count) + half);
}

inline bool is_whole(float number) {
    const float part = number - static_cast<float>(static_cast<int>(number));
    return std::min(part, 1 - part) < 2e-5F;
}

/// Two risks this close are seldom a coincidence, so the cells are probably linked.
inline bool are_equal(float a, float b) {
    return std::abs(a - b) < 3e-7F;
}

} // namespace mines::solver
