#pragma once

#include "front/screens/screen.hpp"

#include <vector>

namespace mines::screens {

/// The stack of screens, with the menu at the bottom, and the keys that work on all of them.
class App {
public:
    /// What the loop must do to the terminal after an event.
    enum class Order : std::uint8_t { none, repaint, suspend, quit };

    App(Context& context, Instant now);

    /// Throws a Fault if the destination cannot be opened.
    void open(Destination destination, Instant now);
    /// With no menu under it, closing this screen ends the program.
    void open_in_place_of_menu(Destination destination, Instant now);

    [[nodiscard]] Order take(const canvas::Input& input, Instant now);
    /// True if this input must wait, with all after it, until the worker has delivered.
    [[nodiscard]] bool must_wait(const canvas::Input& input, bool is_next) const;
    void draw(Canvas& canvas, Instant now);
    [[nodiscard]] bool wants_mouse() const {
        return context_.settings.mouse && screens_.back()->wants_mouse();
    }
    [[nodiscard]] bool is_watching() const { return screens_.back()->is_watching(); }
    [[nodiscard]] std::optional<Instant> wake_at(Instant now) const;

private:
    /// What became of a button's press, so that its drags and its release go the same way.
    struct Press {
        bool is_held = false;
        bool reaches_screen = false;
        std::optional<canvas::Hotspot> hotspot;
    };

    Order type(Key key, Instant now);
    Order press(Key key, Instant now);
    Order point(const MouseReport& report, Instant now);
    void press_button(const MouseReport& report, Instant now);
    Order release_button(const MouseReport& report, Instant now);
    bool is_slip(const canvas::Input& input, bool is_on_tip, Instant now);
    void clear_notices();
    Order obey(canvas::SystemRequest request, Instant now);
    Order follow(Next next, Instant now);

    Context& context_;
    std::vector<std::unique_ptr<Screen>> screens_;
    std::vector<canvas::Hotspot> hotspots_; // What can be clicked in the latest frame.
    std::array<Press, 3> presses_;
    std::optional<canvas::Input> last_press_;
    Instant last_press_at_;
    bool last_was_tip_ = false;
    bool changed_screen_ = false; // The latest press led to another screen.
};

} // namespace mines::screens
