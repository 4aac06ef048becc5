#include "keymap.hpp"

#include "library/unicode/typed.hpp"
#include "library/unicode/utf8.hpp"
#include "library/unicode/width.hpp"

#include <algorithm>

namespace mines::settings {
namespace {

using canvas::Key;

constexpr auto action_table = std::to_array<ActionInfo>({
    {Action::left, "left", "left h", "help.step"},
    {Action::down, "down", "down j", "help.step"},
    {Action::up, "up", "up k", "help.step"},
    {Action::right, "right", "right l", "help.step"},
    {Action::skip_left, "skip_left", "shift+left H", "help.skip"},
    {Action::skip_down, "skip_down", "shift+down J", "help.skip"},
    {Action::skip_up, "skip_up", "shift+up K", "help.skip"},
    {Action::skip_right, "skip_right", "shift+right L", "help.skip"},
    {Action::first_column, "first_column", "home", "help.edge"},
    {Action::last_column, "last_column", "end", "help.edge"},
    {Action::first_row, "first_row", "pgup", "help.edge"},
    {Action::last_row, "last_row", "pgdn", "help.edge"},
    {Action::next_number, "next_number", "tab", "help.number"},
    {Action::previous_number, "previous_number", "shift+tab", "help.number"},
    {Action::reveal, "reveal", "space enter", "help.reveal"},
    {Action::flag, "flag", "f", "help.flag"},
    {Action::chord, "chord", "c", "help.chord"},
    {Action::hint, "hint", "i", "help.hint"},
    {Action::odds, "odds", "o", "help.odds"},
    {Action::undo, "undo", "u", "help.undo"},
    {Action::pause, "pause", "p", "help.pause"},
    {Action::new_game, "new", "n f2", "help.again"},
    {Action::retry, "retry", "r", "help.again"},
    {Action::review, "review", "v", "help.review"},
    {Action::share, "share", "g", "help.review"},
    {Action::faster, "faster", "+", "help.speed"},
    {Action::slower, "slower", "-", "help.speed"},
    {Action::menu, "menu", "m esc", "help.menu"},
    {Action::help, "help", "?", "help.menu"},
    {Action::quit, "quit", "q ctrl+c", "help.quit"},
    {Action::suspend, "suspend", "ctrl+z", "help.suspend"},
    {Action::repaint, "repaint", "ctrl+l", "help.repaint"},
    {Action::flag_mode, "flag_mode", "t", "help.flag_mode"},
    {Action::drill, "drill", "d", "help.drill"},
    {Action::hardest, "hardest", "b", "help.hardest"},
    {Action::shortest, "shortest", "s", "help.shortest"},
});
static_assert(std::ranges::is_sorted(action_table, {}, &ActionInfo::action) &&
              action_table.size() == static_cast<std::size_t>(action_table.back().action) + 1);

constexpr auto key_names = std::to_array<std::pair<Key, std::string_view>>({
    {Key::tab, "tab"},
    {Key::enter, "enter"},
    {Key::escape, "esc"},
    {Key::space, "space"},
    {Key::backspace, "backspace"},
    {Key::up, "up"},
    {Key::down, "down"},
    {Key::left, "left"},
    {Key::right, "right"},
    {Key::shift_up, "shift+up"},
    {Key::shift_down, "shift+down"},
    {Key::shift_left, "shift+left"},
    {Key::shift_right, "shift+right"},
    {Key::shift_tab, "shift+tab"},
    {Key::home, "home"},
    {Key::end, "end"},
    {Key::page_up, "pgup"},
    {Key::page_down, "pgdn"},
    {Key::del, "delete"},
    {Key::f1, "f1"},
    {Key::f2, "f2"},
    {Key::f3, "f3"},
    {Key::f4, "f4"},
    {Key::f5, "f5"},
    {Key::f6, "f6"},
    {Key::f7, "f7"},
    {Key::f8, "f8"},
    {Key::f9, "f9"},
    {Key::f10, "f10"},
    {Key::f11, "f11"},
    {Key::f12, "f12"},
    // Other spellings, which are read but never written.
    {Key::escape, "escape"},
    {Key::enter, "return"},
    {Key::page_up, "pageup"},
    {Key::page_down, "pagedown"},
});

} // namespace

std::span<const ActionInfo> actions() {
    return action_table;
}

std::string name_of(Key key) {
    for (const auto& [named, name] : key_names) {
        if (named == key) {
            return std::string(name);
        }
    }
    const auto character = static_cast<char32_t>(key);
    return character < U' ' ? "ctrl+" + unicode::encode(character + 0x60)
                            : unicode::encode(character);
}

std::optional<Key> key_named(std::string_view name) {
    const std::u32string characters = unicode::decode(name);
    if (characters.size() == 1 && !unicode::is_control(characters[0])) {
        return static_cast<Key>(unicode::narrowed(characters[0]));
    }
    std::string folded = unicode::folded(name);
    std::ranges::replace(folded, '-', '+');
    for (const auto& [key, known] : key_names) {
        if (known == folded) {
            return key;
        }
    }
    const char letter = folded.empty() ? '\0' : folded.back();
    if (letter >= 'a' && letter <= 'z' && folded == std::string("ctrl+") + letter) {
        // A terminal cannot tell these from Backspace and Enter.
        return letter == 'h' ? Key::backspace : canvas::control(letter == 'j' ? 'm' : letter);
    }
    return std::nullopt;
}

std::vector<std::string> all_key_names() {
    std::vector<std::string> names(key_names.size());
    std::ranges::transform(key_names, names.begin(),
                           [](const auto& key) { return std::string(key.second); });
    for (char letter = 'a'; letter <= 'z'; ++letter) {
        names.push_back(std::string("ctrl+") + letter);
    }
    return names;
}

Keymap::Keymap() {
    for (const ActionInfo& info : action_table) {
        std::vector<Key>& keys = keys_.emplace_back();
        for (const std::string_view name : unicode::split(info.default_keys, " ")) {
            if (const auto key = key_named(name)) {
                keys.push_back(*key);
            }
        }
    }
}

std::optional<Action> Keymap::action_of(Key key) const {
    for (const ActionInfo& info : action_table) {
        if (std::ranges::count(keys_of(info.action), key) > 0) {
            return info.action;
        }
    }
    return std::nullopt;
}

} // namespace mines::settings
