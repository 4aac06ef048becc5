#include "mines/ui/app.hpp"

#include "game_screen.hpp"
#include "menu_screen.hpp"
#include "mines/unicode/typed.hpp"
#include "replay_screen.hpp"

namespace mines::ui {

App::App(Context& context, Instant now) : context_(context) {
    screens_.push_back(menu_screen(context));
    screens_.back()->enter(now);
}

void App::open_game(Instant now) {
    follow({.open = game_screen(context_)}, now);
}

void App::watch(Recording recording, Instant now) {
    follow({.close = true, .open = replay_screen(context_, std::move(recording))}, now);
}

App::Order App::handle(const screen::Event& event, Instant now) {
    if (const auto* key = std::get_if<Key>(&event)) {
        return press(*key, now);
    }
    if (const auto* click = std::get_if<Click>(&event)) {
        context_.notices.clear();
        return follow(screens_.back()->click(*click, now), now);
    }
    return obey(std::get<screen::Request>(event), now);
}

bool App::holds_back(const screen::Event& event) const {
    const bool interrupts = std::holds_alternative<screen::Request>(event) ||
                            event == screen::Event(Key::escape) ||
                            event == screen::Event(screen::control('c'));
    return screens_.back()->is_busy() && !interrupts;
}

void App::draw(Canvas& canvas, Instant now) {
    screens_.back()->tick(now);
    screens_.back()->draw(canvas, now);
}

std::optional<Instant> App::wake_at(Instant now) const {
    return screens_.back()->wake_at(now);
}

App::Order App::press(Key key, Instant now) {
    context_.notices.clear();
    if (screens_.back()->takes_any_key() && key != screen::control('c')) {
        return follow(screens_.back()->press(key, now), now);
    }
    // A Chinese keyboard sends '?' and the digits at full width.
    key = static_cast<Key>(unicode::narrowed(static_cast<char32_t>(key)));
    const std::optional<Action> action = context_.look.keys.action_of(key);
    if (action == Action::quit || key == screen::control('c')) {
        return obey(screen::Request::quit, now);
    }
    if (action == Action::suspend) {
        return obey(screen::Request::suspend, now);
    }
    if (action == Action::repaint) {
        return Order::repaint;
    }
    return follow(screens_.back()->press(key, now), now);
}

App::Order App::obey(screen::Request request, Instant now) {
    if (request == screen::Request::quit) {
        screens_.back()->leave(now);
        return Order::quit;
    }
    screens_.back()->suspend(now);
    return context_.host.kiosk ? Order::none : Order::suspend;
}

App::Order App::follow(Next next, Instant now) {
    if (!next.close && !next.open) {
        return Order::none;
    }
    screens_.back()->leave(now);
    if (!next.open && screens_.size() == 1) {
        return Order::quit;
    }
    if (next.close) {
        screens_.pop_back();
    }
    if (next.open) {
        screens_.push_back(std::move(next.open));
    }
    screens_.back()->enter(now);
    return Order::none;
}

} // namespace mines::ui
