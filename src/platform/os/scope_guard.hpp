#pragma once

#include <functional>
#include <utility>

namespace mines::os {

/// Calls a function when it is destroyed, however its scope is left.
class [[nodiscard]] ScopeGuard {
public:
    explicit ScopeGuard(std::function<void()> at_end) : at_end_(std::move(at_end)) {}
    ScopeGuard(ScopeGuard&& other) noexcept : at_end_(std::exchange(other.at_end_, [] {})) {}
    ~ScopeGuard() { at_end_(); }

private:
    std::function<void()> at_end_;
};

} // namespace mines::os
