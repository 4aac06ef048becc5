#pragma once

#include <algorithm>
#include <cmath>

/// Ways to bring a fact to the size of a feature.
namespace mines::solver {

inline float one_if(bool holds) {
    return holds ? 1 : 0;
}

inline float ratio(int count, int whole) {
    return static_cast<float>(count) / static_cast<float>(whole);
}

/// 1 for none, and a half for `half`.
template <class Number>
float fewness(Number count, float half) {
    return half / (static_cast<float>(count) + half);
}

inline bool is_whole(float number) {
    const float part = number - static_cast<float>(static_cast<int>(number));
    return std::min(part, 1 - part) < 2e-5F;
}

/// Risks as close as this are seldom so by chance.
inline bool are_equal(float a, float b) {
    return std::abs(a - b) < 3e-7F;
}

} // namespace mines::solver
