#pragma once

#include <array>
#include <utility>

namespace mines::solver {

/// Keeps the `Count` lowest risks that were added, in rising order. Unfilled places hold 1.
template <class Risk, std::size_t Count>
class Lowest {
public:
    Lowest() { risks_.fill(1); }

    void add(Risk risk) {
        for (Risk& kept : risks_) {
            if (risk < kept) {
                std::swap(risk, kept);
            }
        }
    }

    Risk operator[](int place) const { return risks_[place]; }

private:
    std::array<Risk, Count> risks_;
};

} // namespace mines::solver
