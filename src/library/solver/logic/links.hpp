#pragma once

#include <algorithm>
#include <array>

namespace mines::solver {

/// Up to eight indices, held without allocation.
class Links {
public:
    void add(int index) { indices_[size_++] = index; }
    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] const int* begin() const { return indices_.data(); }
    [[nodiscard]] const int* end() const { return indices_.data() + size_; }
    bool operator==(const Links& other) const { return std::ranges::equal(*this, other); }

private:
    std::array<int, 8> indices_;
    int size_ = 0;
};

} // namespace mines::solver
