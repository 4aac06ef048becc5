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
    /// Returns nothing if the screen has no field to paste into.
    virtual std::optional<Next> paste(std::string_view /*text*/) { return std::nullopt; }
    virtual Next click(Click /*click*/, Instant /*now*/) { return {}; }
    /// Handles the mouse outside the hotspots. By default it calls `click` and `scroll`.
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

    /// Called before every frame while this screen is in front.
    virtual void tick(Instant /*now*/) {}
    /// Called in place of `tick` while covered. Return true to close the screens above this one.
    virtual bool tick_under(Instant /*now*/) { return false; }
    /// When the screen must next be drawn even if no input arrives.
    [[nodiscard]] virtual std::optional<Instant> wake_at(Instant /*now*/) const { return {}; }

    /// The title of the help chapter that opens from this screen, or "" for the first chapter.
    [[nodiscard]] virtual std::string help_chapter() const { return ""; }
    /// True while the screen reads a name or a key to bind, so that it gets even the quit key.
    [[nodiscard]] virtual bool takes_any_key() const { return false; }
    /// True if the screen handles this key itself, whatever action the key is bound to.
    [[nodiscard]] virtual bool takes_key(Key /*key*/) const { return false; }
    /// True if an accidental double press should count once, as when the first ended a game.
    [[nodiscard]] virtual bool refuses_repeat() const { return false; }
    /// If false, the terminal keeps the mouse, so that the player can select text.
    [[nodiscard]] virtual bool wants_mouse() const { return true; }
    /// True while the player watches a match or a replay, and so is not idle without a key.
    [[nodiscard]] virtual bool is_watching() const { return false; }
    /// True while the screen waits for the worker. Keys are held back so that they stay in order.
    [[nodiscard]] virtual bool is_busy() const { return false; }
    /// True for a key that need not wait for the worker's result.
    [[nodiscard]] virtual bool takes_while_busy(Key /*key*/) const { return false; }

    /// Called when the screen comes to the front.
    virtual void enter(Instant /*now*/) {}
    /// Called when the screen is covered or closed, or the program is about to stop.
    virtual void leave(Instant /*now*/) {}
    virtual void suspend(Instant now) { leave(now); }
    /// Called when the program is ended from outside, as by a dropped connection.
    virtual void hang_up() {}
};

} // namespace mines::screens
