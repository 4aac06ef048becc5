#pragma once

#include "game/play/clock.hpp"
#include "platform/os/interrupts.hpp"

#include <condition_variable>
#include <deque>
#include <istream>
#include <mutex>

namespace mines::typed {

/// Typed lines, read on a thread of their own, so that one wait serves them, the network, the clock
/// and signals. Every method is safe on any thread.
class TypedLines {
public:
    /// The thread may never return from the stream, so it keeps the stream alive.
    explicit TypedLines(std::shared_ptr<std::istream> in);
    TypedLines(const TypedLines&) = delete;
    TypedLines& operator=(const TypedLines&) = delete;
    ~TypedLines();

    /// Each gives a function that ends a wait, and may outlive this.
    [[nodiscard]] std::function<void()> waker() const;
    [[nodiscard]] std::function<void(os::Interrupt)> interrupter() const;
    void wait(std::optional<Instant> until);

    [[nodiscard]] std::optional<os::Interrupt> interrupt() const;
    /// The input has ended, and every line has been taken.
    [[nodiscard]] bool has_run_out() const;
    [[nodiscard]] std::optional<std::string> first() const;
    /// The earliest such line, if there is one, becomes the first.
    void bring_forward(const std::function<bool(const std::string&)>& is_wanted);
    void drop_first();

private:
    struct Shared;
    std::shared_ptr<Shared> shared_;
};

} // namespace mines::typed
