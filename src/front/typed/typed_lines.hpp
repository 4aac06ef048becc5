#pragma once

#include "game/play/clock.hpp"
#include "platform/os/interrupts.hpp"

#include <condition_variable>
#include <deque>
#include <istream>
#include <mutex>

namespace mines::typed {

/// A queue of typed lines, filled by its own thread so that one `wait` can serve input, the
/// network, the clock and signals. Every method is safe on any thread.
class TypedLines {
public:
    /// The reading thread may block on the stream for ever, so it shares ownership of the stream.
    explicit TypedLines(std::shared_ptr<std::istream> in);
    TypedLines(const TypedLines&) = delete;
    TypedLines& operator=(const TypedLines&) = delete;
    ~TypedLines();

    /// These return functions that end a `wait`. They are safe to call after this is destroyed.
    [[nodiscard]] std::function<void()> waker() const;
    [[nodiscard]] std::function<void(os::Interrupt)> interrupter() const;
    void wait(std::optional<Instant> until);

    /// Waits for up to `patience`, since word of a signal comes from another thread.
    [[nodiscard]] std::optional<os::Interrupt> interrupt(Millis patience = {}) const;
    /// True once the input has ended and every line has been taken.
    [[nodiscard]] bool has_run_out() const;
    [[nodiscard]] std::optional<std::string> first() const;
    /// Moves the earliest line that `is_wanted` accepts to the front of the queue.
    void bring_forward(const std::function<bool(const std::string&)>& is_wanted);
    void drop_first();

private:
    struct Shared;
    std::shared_ptr<Shared> shared_;
};

} // namespace mines::typed
