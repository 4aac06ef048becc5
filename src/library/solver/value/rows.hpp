#pragma once

#include <algorithm>
#include <array>
#include <bit>

/// The arithmetic of the network. A library would add in whatever order suits the processor, and
/// these add in one order everywhere, so that a position has one answer. The loops are unrolled so
/// that a compiler keeps a whole row in vector registers.
namespace mines::solver {

template <std::size_t Units>
using Row = std::array<float, Units>;

template <std::size_t Inputs, std::size_t Units>
using Layer = std::array<Row<Units>, Inputs>;

template <class Features>
constexpr std::size_t length_of = sizeof(Features) / sizeof(float);

template <class Features>
Row<length_of<Features>> row_of(const Features& features) {
    return std::bit_cast<Row<length_of<Features>>>(features);
}

template <std::size_t Units>
[[gnu::always_inline]] inline void add_scaled(Row<Units>& sum, const Row<Units>& row,
                                              float factor) {
#pragma GCC unroll 16
    for (std::size_t unit = 0; unit < Units; ++unit) {
        sum[unit] += row[unit] * factor;
    }
}

/// Returns `start` plus the product of the inputs and the layer's matrix.
template <std::size_t Inputs, std::size_t Units>
Row<Units> product(const Row<Inputs>& inputs, const Layer<Inputs, Units>& layer,
                   const Row<Units>& start = {}) {
    Row<Units> sum = start;
    for (std::size_t input = 0; input < Inputs; ++input) {
        add_scaled(sum, layer[input], inputs[input]);
    }
    return sum;
}

template <std::size_t Units>
[[gnu::always_inline]] inline Row<Units> greater_of(Row<Units> a, const Row<Units>& b) {
#pragma GCC unroll 16
    for (std::size_t unit = 0; unit < Units; ++unit) {
        a[unit] = a[unit] > b[unit] ? a[unit] : b[unit];
    }
    return a;
}

template <std::size_t Units>
[[gnu::always_inline]] inline Row<Units> rectified(const Row<Units>& row) {
    return greater_of(row, {});
}

} // namespace mines::solver
