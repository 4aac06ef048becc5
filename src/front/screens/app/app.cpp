#include "app.hpp"

#include "front/screens/dialogs/dialogs.hpp"
#include "front/screens/menu/menu_screens.hpp"
#include "front/screens/widgets/list.hpp"
#include "library/unicode/typed.hpp"
#include "screens.hpp"

#include <cwctype>
#include <utility>

namespace mines::screens {
namespace {

/// Nobody reads a new screen and answers it this fast.
constexpr Millis double_press{300};

/// Under Caps Lock every letter comes as a capital.
Key small_letter(Key key) {
    constexpr Key past_every_wide_char{0x10000};
    return key < past_every_wide_char ? static_cast<Key>(std::towlower(static_cast<wint_t>(key)))
                                      : key;
}

/// What to say of a key that no screen has a use for.
std::string unused_key_remark(const Look& look, Key key) {
    const bool edits =
        (key >= Key{U'0'} && key <= Key{U'9'}) || key == Key::backspace || key == Key::del;
    if (edits || list_action(look, key)) {
        return "";
    }
    if (key > Key::backspace && key < Key::up) {
        return look.words("key.foreign", look.label(key));
    }
    return look.words.sentences(std::array{look.words("key.unused", look.label(key)),
                                           look.tip("key.listed", Action::help)});
}

} // namespace

App::App(Context& context, Instant now) : context_(context) {
    screens_.push_back(menu_screen(context));
    screens_.back()->enter(now);
}

void App::open(Destination destination, Instant now) {
    follow({.open = screen_for(context_, std::move(destination))}, now);
}

void App::open_in_place_of_menu(Destination destination, Instant now) {
    follow({.close = true, .open = std::move(destination)}, now);
}

App::Order App::take(const canvas::Input& input, Instant now) {
    if (const auto* key = std::get_if<Key>(&input)) {
        return type(*key, now);
    }
    if (const auto* report = std::get_if<MouseReport>(&input)) {
        return point(*report, now);
    }
    if (const auto* paste = std::get_if<canvas::Paste>(&input)) {
        std::optional<Next> next = screens_.back()->paste(paste->text);
        context_.remark = next ? "" : context_.look.words("key.pasted");
        return follow(std::move(next).value_or(Next()), now);
    }
    if (input == canvas::Input(canvas::SystemRequest::quit)) {
        std::ranges::for_each(screens_, &Screen::hang_up);
    }
    return obey(std::get<canvas::SystemRequest>(input), now);
}

bool App::must_wait(const canvas::Input& input, bool is_next) const {
    const bool interrupts = std::holds_alternative<canvas::SystemRequest>(input) ||
                            input == canvas::Input(Key::escape) ||
                            input == canvas::Input(canvas::control('c'));
    const auto* const key = std::get_if<Key>(&input);
    const Screen& screen = *screens_.back();
    const bool goes_ahead = is_next && key != nullptr && screen.takes_while_busy(*key);
    return screen.is_busy() && !interrupts && !goes_ahead;
}

void App::draw(Canvas& canvas, Instant now) {
    for (std::size_t i = 0; i + 1 < screens_.size(); ++i) {
        for (const bool is_due = screens_[i]->tick_under(now); is_due && i + 1 < screens_.size();) {
            follow({.close = true}, now);
        }
    }
    screens_.back()->tick(now);
    screens_.back()->draw(canvas, now);
    hotspots_ = canvas.hotspots;
}

std::optional<Instant> App::wake_at(Instant now) const {
    return screens_.back()->wake_at(now);
}

App::Order App::type(Key key, Instant now) {
    // An arrow that a slow link cuts in two arrives as Esc, '[' or 'O', and a capital.
    const bool ends_arrow =
        key >= Key{U'A'} && key <= Key{U'D'} &&
        (last_press_ == canvas::Input(Key{U'['}) || last_press_ == canvas::Input(Key{U'O'}));
    if (is_slip(key, false, now)) {
        return Order::none;
    }
    context_.key_was_clicked = false;
    context_.look.is_tapped = false;
    const Screen& screen = *screens_.back();
    if (!screen.takes_any_key()) {
        // A Chinese keyboard sends '?' and the digits at full width.
        key = static_cast<Key>(unicode::narrowed(static_cast<char32_t>(key)));
        const settings::Keymap& keys = context_.look.keys;
        if (!keys.action_of(key) && !screen.takes_key(key) && keys.action_of(small_letter(key)) &&
            !ends_arrow) {
            key = small_letter(key);
        }
    }
    return press(key, now);
}

App::Order App::press(Key key, Instant now) {
    clear_notices();
    Screen& screen = *screens_.back();
    if (key == canvas::control('c')) {
        return obey(canvas::SystemRequest::quit, now);
    }
    if (!screen.takes_any_key() && !screen.takes_key(key)) {
        const std::optional<Action> action = context_.look.keys.action_of(key);
        if (action == Action::quit || action == Action::suspend) {
            return obey(action == Action::quit ? canvas::SystemRequest::quit
                                               : canvas::SystemRequest::suspend,
                        now);
        }
        if (action == Action::repaint) {
            return Order::repaint;
        }
        if (action == Action::help) {
            return follow({.open = help_screen(context_, screen.help_chapter())}, now);
        }
        context_.remark = unused_key_remark(context_.look, key);
    }
    return follow(screen.press(key, now), now);
}

App::Order App::point(const MouseReport& report, Instant now) {
    using Kind = MouseReport::Kind;
    const Press& press = presses_[static_cast<std::size_t>(report.button)];
    // tmux 3.3 drops a press that closely follows another button's. The first sign of it stands in.
    if (report.kind == Kind::press || (report.kind != Kind::wheel && !press.is_held)) {
        press_button({Kind::press, report.button, report.at, {}, report.shift}, now);
    }
    if (report.kind == Kind::release) {
        return release_button(report, now);
    }
    const bool goes_on =
        report.kind == Kind::wheel || (report.kind == Kind::drag && press.reaches_screen);
    return goes_on ? follow(screens_.back()->point(report, now), now) : Order::none;
}

void App::press_button(const MouseReport& report, Instant now) {
    Press& press = presses_[static_cast<std::size_t>(report.button)];
    const bool is_part_of_chord = std::ranges::any_of(presses_, &Press::reaches_screen);
    press = {.is_held = true};
    const auto hotspot = std::ranges::find_if(
        hotspots_, [&](const canvas::Hotspot& one) { return one.box.contains(report.at); });
    const bool is_on_tip =
        hotspot != hotspots_.end() && report.button == canvas::Button::left && !is_part_of_chord;
    if (is_slip(report, is_on_tip, now)) {
        return;
    }
    if (is_on_tip) {
        press.hotspot = *hotspot;
    } else {
        press.reaches_screen = true;
        follow(screens_.back()->point(report, now), now);
    }
}

App::Order App::release_button(const MouseReport& report, Instant now) {
    const Press began = std::exchange(presses_[static_cast<std::size_t>(report.button)], {});
    context_.key_was_clicked = true;
    context_.look.is_tapped = context_.look.has_used_mouse = true;
    if (began.reaches_screen) {
        clear_notices();
        return follow(screens_.back()->point(report, now), now);
    }
    if (!began.hotspot || !began.hotspot->box.contains(report.at)) {
        return Order::none;
    }
    if (const Point turn = began.hotspot->turn; turn != Point()) {
        return follow(screens_.back()->point(
                          {.kind = MouseReport::Kind::wheel, .at = report.at, .turn = turn}, now),
                      now);
    }
    return press(began.hotspot->key, now);
}

/// The second half of a double click or a doubled Enter was meant for what showed before the first.
bool App::is_slip(const canvas::Input& input, bool is_on_tip, Instant now) {
    const bool is_soon = now - std::exchange(last_press_at_, now) < double_press;
    const bool repeats = std::exchange(last_press_, input) == input;
    const bool follows_tip = std::exchange(last_was_tip_, is_on_tip) && is_on_tip;
    const bool refused = screens_.back()->refuses_repeat();
    bool slip = false;
    if (const auto* const key = std::get_if<Key>(&input)) {
        slip = repeats && refused && list_action(context_.look, *key) == Action::reveal;
    } else { // When a tip ends the game, other tips take the place of those beside it.
        slip = changed_screen_ ? repeats : refused && (repeats || follows_tip);
    }
    slip = slip && is_soon;
    changed_screen_ = changed_screen_ && slip;
    return slip;
}

void App::clear_notices() {
    context_.notices.clear();
    context_.remark.clear();
}

App::Order App::obey(canvas::SystemRequest request, Instant now) {
    if (request == canvas::SystemRequest::quit) {
        screens_.back()->leave(now);
        return Order::quit;
    }
    presses_ = {};
    screens_.back()->suspend(now);
    return context_.host.guest != nullptr ? Order::none : Order::suspend;
}

App::Order App::follow(Next next, Instant now) {
    std::unique_ptr<Screen> opened;
    try {
        opened = screen_for(context_, std::move(next.open));
    } catch (const Fault& fault) { // Such as a game to continue that has ended meanwhile.
        context_.remark = context_.look.words.explain(fault);
        screens_.back()->enter(now);
        return Order::none;
    }
    if (!next.close && !opened) {
        return Order::none;
    }
    screens_.back()->leave(now);
    if (!opened && screens_.size() == 1) {
        return Order::quit;
    }
    if (next.close) {
        screens_.pop_back();
    }
    if (opened) {
        screens_.push_back(std::move(opened));
    }
    // A button that is still down belongs to the screen that has gone.
    for (Press& press : presses_) {
        press = {.is_held = press.is_held};
    }
    hotspots_.clear();
    changed_screen_ = true;
    context_.remark.clear();
    screens_.back()->enter(now);
    return Order::none;
}

} // namespace mines::screens
