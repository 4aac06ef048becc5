#pragma once

#include "context.hpp"
#include "destination.hpp"

#include <memory>

namespace mines::screens {

/// Where to go after an event: close this screen, open another over it, both, or neither.
struct Next {
    bool close = false;
    Destination open;
};

/// A screen takes events and the time, and draws on a canvas. It never touches the terminal.
class Screen {
public:
    Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    virtual Next press(Key key, Instant now) = 0;
    /// Nothing where the screen has no field to paste into.
    virtual std::optional<Next> paste(std::string_view /*text*/) { return std::nullopt; }
    virtual Next click(Click /*click*/, Instant /*now*/) { return {}; }
    /// All that the mouse does outside the hotspots. Unless overridden, it clicks and scrolls.
    virtual Next point(const MouseReport& report, Instant now) {
        if (report.kind == MouseReport::Kind::wheel) {
            scroll(report.turn.y, report.at);
        }
        return report.kind == MouseReport::Kind::release ? click({report.button, report.at}, now)
                                                         : Next{};
    }
    /// The wheel has turned one step down (1) or up (-1).
    virtual void scroll(int /*direction*/, Point /*at*/) {}
    virtual void draw(Canvas& canvas, Instant now) = 0;

    /// Time has passed. This comes before every frame.
    virtual void tick(Instant /*now*/) {}
    /// The same while others cover it. True closes those, for news that cannot wait.
    virtual bool tick_under(Instant /*now*/) { return false; }
    /// When it next needs drawing without any input, if ever.
    [[nodiscard]] virtual std::optional<Instant> wake_at(Instant /*now*/) const { return {}; }

    /// The title of the chapter at which the help opens from here. Empty for the first.
    [[nodiscard]] virtual std::string help_chapter() const { return ""; }
    /// It is taking a name or a key to bind, so even the quit key goes to it.
    [[nodiscard]] virtual bool takes_any_key() const { return false; }
    /// It has a use of its own for this key, whatever the key is bound to.
    [[nodiscard]] virtual bool takes_key(Key /*key*/) const { return false; }
    /// The input that brought it to its present state would do harm if it came twice by a slip.
    [[nodiscard]] virtual bool refuses_repeat() const { return false; }
    /// Otherwise the terminal keeps the mouse, for selecting text.
    [[nodiscard]] virtual bool wants_mouse() const { return true; }
    /// It is waiting for the worker, and keys must wait with it to stay in order.
    [[nodiscard]] virtual bool is_busy() const { return false; }
    /// This key does not depend on what the screen is waiting for.
    [[nodiscard]] virtual bool takes_while_busy(Key /*key*/) const { return false; }

    /// It has come to the front.
    virtual void enter(Instant /*now*/) {}
    /// It is covered or closed, or the program is about to stop.
    virtual void leave(Instant /*now*/) {}
    virtual void suspend(Instant now) { leave(now); }
    /// The program is being ended from outside, as by a dropped connection, and not by the player.
    virtual void hang_up() {}
};

} // namespace mines::screens
