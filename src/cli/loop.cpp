#include "loop.hpp"

namespace mines::cli {

void run_loop(term::Terminal& terminal, ui::Context& context, ui::App& app) {
    using Clock = std::chrono::steady_clock;
    while (true) {
        const screen::Instant now = Clock::now();
        screen::Canvas canvas = terminal.canvas();
        app.draw(canvas, now);
        terminal.use_mouse(context.settings.mouse);
        terminal.show(canvas);

        // A burst of keys is obeyed in order and drawn once.
        bool stale = false;
        for (const screen::Event& event : terminal.wait(app.wake_at(now))) {
            if (stale && std::holds_alternative<screen::Click>(event)) {
                app.draw(canvas, Clock::now()); // A click is placed by the latest layout.
            }
            stale = !std::holds_alternative<screen::Click>(event);
            switch (app.handle(event, Clock::now())) {
            case ui::App::Order::none: break;
            case ui::App::Order::repaint: terminal.repaint(); break;
            case ui::App::Order::suspend: terminal.suspend(); break;
            case ui::App::Order::quit: return;
            }
        }
    }
}

} // namespace mines::cli
