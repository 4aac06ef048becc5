#pragma once

#include "platform/canvas/canvas.hpp"
#include "platform/os/instant.hpp"

#include <memory>
#include <optional>
#include <vector>

namespace mines::terminal {

/// The full-screen terminal. It is restored when this object is destroyed, or on a crash.
class Terminal {
public:
    Terminal() = default;
    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;
    virtual ~Terminal() = default;

    [[nodiscard]] virtual canvas::Abilities abilities() const = 0;

    /// A blank canvas of the window's present size.
    [[nodiscard]] virtual canvas::Canvas canvas() = 0;
    virtual void show(const canvas::Canvas& canvas) = 0;
    /// The next `show` sends everything again.
    virtual void repaint() = 0;
    virtual void use_mouse(bool wanted) = 0;
    /// For a guest behind sshd: from now on, helps sshd to notice a link that has gone silent.
    virtual void watch_link() {}

    /// Sleeps until there is input, a resize, a `wake` or the deadline.
    [[nodiscard]] virtual std::vector<canvas::Input>
    wait_for_input(std::optional<Instant> until) = 0;
    /// Safe to call from any thread.
    virtual void wake() = 0;

    /// Hands the terminal to the shell, and returns when the game is in front again.
    virtual void suspend() = 0;
};

/// Returns null if there is no terminal, or if the terminal cannot move its cursor.
[[nodiscard]] std::unique_ptr<Terminal> open_terminal();

} // namespace mines::terminal
