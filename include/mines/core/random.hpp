#pragma once

#include <cstdint>

namespace mines {

using Seed = std::uint64_t;

/// The one place where the core reads a clock. The seed stays below 2^53, so JSON can hold it.
[[nodiscard]] Seed seed_from_clock();

/// SplitMix64. The standard distributions differ between libraries, and a seed must mean one
/// board on every platform, so the bounded draw is ours too.
class Random {
public:
    explicit Random(Seed seed) : state_(seed) { state_ = next(); }

    std::uint64_t next() {
        std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15U;
        mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9U;
        mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EBU;
        return mixed ^ (mixed >> 31);
    }

    /// Returns a number from 0 to bound - 1: the high word of a 64-bit draw times the bound. It
    /// never draws twice, and on the largest board it is uniform to one part in 2^44.
    int below(int bound) {
        const std::uint64_t draw = next();
        const auto range = static_cast<std::uint64_t>(bound);
        return static_cast<int>(((draw >> 32) * range + ((draw & 0xFFFFFFFFU) * range >> 32)) >>
                                32);
    }

private:
    std::uint64_t state_;
};

} // namespace mines
