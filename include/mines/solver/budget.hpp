#pragma once

#include <atomic>
#include <cstdint>

namespace mines::solver {

/// A bound on work and memory. It counts steps and not time, so the same question gets the same
/// answer on every machine. A step is about a nanosecond on the machine in docs/performance.md.
class Budget {
public:
    static constexpr std::int64_t second = 1'000'000'000;
    static constexpr std::int64_t in_play = second / 10;
    static constexpr std::int64_t patient = second;

    /// Another thread may set `stop` to cancel the work. The budget then counts as spent.
    explicit Budget(std::int64_t steps = in_play, const std::atomic<bool>* stop = nullptr)
        : left_(steps), table_bytes_(steps > in_play ? 96 << 20 : 20 << 20), stop_(stop) {}

    /// Subtracts the steps, and returns false once the budget has run out.
    bool spend(std::int64_t steps) {
        left_ -= steps;
        return !is_spent();
    }
    [[nodiscard]] bool is_spent() const { return left_ < 0 || is_stopped(); }
    [[nodiscard]] bool is_stopped() const {
        return stop_ != nullptr && stop_->load(std::memory_order_relaxed);
    }
    [[nodiscard]] std::int64_t left() const { return left_; }
    /// The memory that each of the two large tables used in counting layouts may take.
    [[nodiscard]] std::int64_t table_bytes() const { return table_bytes_; }
    /// Returns a separate budget of at most `steps`. It shares only the stop flag with this one.
    [[nodiscard]] Budget at_most(std::int64_t steps) const {
        return Budget(steps < left_ ? steps : left_, stop_);
    }

private:
    std::int64_t left_;
    std::int64_t table_bytes_;
    const std::atomic<bool>* stop_;
};

} // namespace mines::solver
