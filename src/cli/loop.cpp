#include "loop.hpp"

#include "mines/term/terminal.hpp"

namespace mines::cli {
namespace {

screen::Instant now() {
    return std::chrono::steady_clock::now();
}

/// A burst of keys is obeyed in order and drawn once. False when the program should end.
bool obey(term::Terminal& terminal, ui::App& app, const std::vector<screen::Event>& events) {
    bool stale = false;
    for (const screen::Event& event : events) {
        if (stale && std::holds_alternative<screen::Click>(event)) {
            screen::Canvas unseen = terminal.canvas();
            app.draw(unseen, now()); // A click is placed by the latest layout.
        }
        stale = true;
        switch (app.handle(event, now())) {
        case ui::App::Order::none: break;
        case ui::App::Order::repaint: terminal.repaint(); break;
        case ui::App::Order::suspend: terminal.suspend(); break;
        case ui::App::Order::quit: return false;
        }
    }
    return true;
}

} // namespace

bool run_full_screen(const Invocation& call, play::Keeper& keeper, const Opening& open) {
    const auto terminal = call.arguments.has("--line") ? nullptr : term::open_terminal();
    if (!terminal) {
        return false;
    }
    ui::Context context(keeper, call.settings, terminal->abilities());
    ui::App app(context, now());
    open(context, app, now());

    const auto show = [&] {
        const screen::Instant drawn_at = now();
        screen::Canvas canvas = terminal->canvas();
        app.draw(canvas, drawn_at);
        terminal->use_mouse(context.settings.mouse);
        terminal->show(canvas);
        return app.wake_at(drawn_at);
    };
    show();
    if (call.arguments.command()
            .name.empty()) { // Neither the first frame nor a move waits for this.
        keeper.attempt([](store::Store& store) { store.prepare(); });
    }
    while (obey(*terminal, app, terminal->wait(show()))) {
    }
    return true;
}

} // namespace mines::cli
