#pragma once

#include "mines/ui/context.hpp"

#include <memory>

namespace mines::ui {

class Screen;

/// Where to go after an event: close this screen, open another over it, both, or neither.
struct Next {
    bool close = false;
    std::unique_ptr<Screen> open;
};

/// A screen takes events and the time, and draws on a canvas. It never touches the terminal.
class Screen {
public:
    Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    virtual Next press(Key key, Instant now) = 0;
    virtual Next click(Click /*click*/, Instant /*now*/) { return {}; }
    virtual void draw(Canvas& canvas, Instant now) = 0;

    /// Time has passed. This comes before every frame.
    virtual void tick(Instant /*now*/) {}
    /// When it next needs drawing without any input, if ever.
    [[nodiscard]] virtual std::optional<Instant> wake_at(Instant /*now*/) const { return {}; }

    /// It is taking a name or a key to bind, so even the quit key goes to it.
    [[nodiscard]] virtual bool takes_any_key() const { return false; }
    /// Otherwise the terminal keeps the mouse, for selecting text.
    [[nodiscard]] virtual bool wants_mouse() const { return true; }
    /// It is waiting for the worker, and keys must wait with it to stay in order.
    [[nodiscard]] virtual bool is_busy() const { return false; }

    /// It has come to the front.
    virtual void enter(Instant /*now*/) {}
    /// It is covered or closed, or the program is about to stop.
    virtual void leave(Instant /*now*/) {}
    virtual void suspend(Instant now) { leave(now); }
};

} // namespace mines::ui
