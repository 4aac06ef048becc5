#pragma once

#include "mines/ui/screen.hpp"

#include <vector>

namespace mines::ui {

/// The stack of screens, with the menu at the bottom, and the keys that work on all of them.
class App {
public:
    /// What the loop must do to the terminal after an event.
    enum class Order : std::uint8_t { none, repaint, suspend, quit };

    App(Context& context, Instant now);

    /// Opens the context's session.
    void open_game(Instant now);
    /// Shows this game in place of the menu, so closing it ends the program.
    void watch(Recording recording, Instant now);

    [[nodiscard]] Order handle(const screen::Event& event, Instant now);
    /// True if this event must wait, with all after it, until the worker has delivered.
    [[nodiscard]] bool holds_back(const screen::Event& event) const;
    void draw(Canvas& canvas, Instant now);
    [[nodiscard]] bool wants_mouse() const {
        return context_.settings.mouse && screens_.back()->wants_mouse();
    }
    [[nodiscard]] std::optional<Instant> wake_at(Instant now) const;

private:
    Order press(Key key, Instant now);
    Order obey(screen::Request request, Instant now);
    Order follow(Next next, Instant now);

    Context& context_;
    std::vector<std::unique_ptr<Screen>> screens_;
};

} // namespace mines::ui
