#pragma once

#include <algorithm>
#include <utility>

namespace mines::solver {

/// A number that is never negative and neither overflows nor underflows. A large board has far
/// more layouts than a double can count, and a count that rounded to zero would pass for a proof.
class Wide {
public:
    Wide() = default;
    explicit Wide(double value) : Wide(value, 0) {}

    [[nodiscard]] bool is_zero() const { return digits_ == 0; }

    friend Wide operator*(Wide a, Wide b) { return {a.digits_ * b.digits_, a.power_ + b.power_}; }
    friend Wide operator*(Wide a, double factor) { return {a.digits_ * factor, a.power_}; }

    friend Wide operator+(Wide a, Wide b) {
        if (a.power_ < b.power_) {
            std::swap(a, b);
        }
        if (a.power_ - b.power_ > 1) {
            return a;
        }
        return {a.digits_ + (a.power_ == b.power_ ? b.digits_ : b.digits_ / base), a.power_};
    }
    Wide& operator+=(Wide other) { return *this = *this + other; }

    /// Returns the ratio as a double, which may round to zero or infinity.
    friend double operator/(Wide a, Wide b) {
        double ratio = a.digits_ / b.digits_;
        for (int power = std::clamp(a.power_ - b.power_, -6, 6); power != 0;) {
            ratio *= power > 0 ? base : 1 / base;
            power += power > 0 ? -1 : 1;
        }
        return ratio;
    }

private:
    static constexpr double base = 0x1p256;
    static constexpr int power_of_zero = -(1 << 28);

    Wide(double digits, int power) : digits_(digits), power_(digits == 0 ? power_of_zero : power) {
        for (; digits_ >= base; ++power_) {
            digits_ /= base;
        }
        for (; digits_ < 1 && digits_ != 0; --power_) {
            digits_ *= base;
        }
    }

    double digits_ = 0; // Zero, or from 1 up to the base.
    int power_ = power_of_zero;
};

} // namespace mines::solver
