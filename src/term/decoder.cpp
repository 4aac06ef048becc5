#include "mines/term/decoder.hpp"

#include "mines/unicode/typed.hpp"
#include "mines/unicode/utf8.hpp"

#include <optional>

namespace mines::term {
namespace {

using screen::Event;
using screen::Key;

constexpr char escape = '\x1B';
constexpr std::size_t longest_sequence = 32;
constexpr std::size_t old_mouse_length = 6; // ESC [ M and three bytes.

Key arrow(int direction, bool shifted) {
    return static_cast<Key>(static_cast<int>(shifted ? Key::shift_up : Key::up) + direction);
}

std::optional<Event> mouse_report(std::string_view parameters, bool released) {
    const auto fields = unicode::split(parameters, ";");
    const auto field = [&](int i) { return unicode::to_number<int>(fields[i]).value_or(0); };
    if (fields.size() != 3 || field(1) < 1 || field(2) < 1) {
        return std::nullopt;
    }
    const int button = field(0) & ~0b11100; // Without Shift, Alt and Ctrl.
    // Clicks act on release, because tmux drops a press that closely follows another.
    if (!released || button < 0 || button > 2) {
        return std::nullopt;
    }
    return screen::Click{static_cast<screen::Button>(button), {field(1) - 1, field(2) - 1}};
}

std::optional<Event> numbered_key(std::string_view parameters) {
    switch (unicode::to_number<int>(parameters.substr(0, parameters.find(';'))).value_or(0)) {
    case 1:
    case 7: return Key::home;
    case 3: return Key::del;
    case 4:
    case 8: return Key::end;
    case 5: return Key::page_up;
    case 6: return Key::page_down;
    default: return std::nullopt;
    }
}

/// `sequence` is whole, from its ESC to its final byte.
std::optional<Event> meaning_of(std::string_view sequence) {
    const char final = sequence.back();
    const std::string_view parameters = sequence.substr(2, sequence.size() - 3);
    if (parameters.starts_with('<') && (final == 'M' || final == 'm')) {
        return mouse_report(parameters.substr(1), final == 'm');
    }
    if (parameters.find_first_not_of("0123456789;") != std::string_view::npos) {
        return std::nullopt;
    }
    if (final >= 'A' && final <= 'D') {
        return arrow(final - 'A', parameters.ends_with('2'));
    }
    if (final >= 'a' && final <= 'd' && parameters.empty()) { // rxvt
        return arrow(final - 'a', true);
    }
    switch (final) {
    case 'H': return Key::home;
    case 'F': return Key::end;
    case 'Z': return Key::shift_tab;
    case 'M': return sequence[1] == 'O' ? std::optional<Event>(Key::enter) : std::nullopt;
    case '~': return numbered_key(parameters);
    default: return std::nullopt;
    }
}

} // namespace

void Decoder::feed(std::string_view bytes, std::vector<Event>& events) {
    for (const char byte : bytes) {
        take(byte, events);
        after_cr_ = byte == '\r';
    }
}

void Decoder::release_escape(std::vector<Event>& events) {
    if (holds_escape()) {
        events.emplace_back(Key::escape);
        pending_.clear();
    }
}

void Decoder::take(char byte, std::vector<Event>& events) {
    const bool in_sequence = pending_.size() > 1 && pending_[0] == escape;
    const bool in_character = !pending_.empty() && pending_[0] != escape;
    if (holds_escape() && (byte == '[' || byte == 'O')) {
        pending_ += byte;
    } else if (in_sequence && static_cast<unsigned char>(byte) >= ' ') {
        take_in_sequence(byte, events);
    } else if (in_character && (byte & 0xC0) == 0x80) {
        pending_ += byte;
        if (std::ssize(pending_) == unicode::sequence_length(pending_[0])) {
            events.emplace_back(static_cast<Key>(unicode::decode(pending_).front()));
            pending_.clear();
        }
    } else { // Anything unfinished is dropped, so Ctrl-C always gets through.
        release_escape(events);
        pending_.clear();
        take_first(byte, events);
    }
}

void Decoder::take_first(char byte, std::vector<Event>& events) {
    if (byte == escape || unicode::sequence_length(byte) > 1) {
        pending_ = byte;
    } else if (byte == '\n') {
        if (!after_cr_) {
            events.emplace_back(Key::enter);
        }
    } else if (byte == '\b') {
        events.emplace_back(Key::backspace);
    } else if ((byte & 0x80) == 0) {
        events.emplace_back(static_cast<Key>(byte));
    }
}

void Decoder::take_in_sequence(char byte, std::vector<Event>& events) {
    if (pending_.starts_with("\x1B[M")) {
        pending_ += byte;
        if (pending_.size() == old_mouse_length) {
            pending_.clear();
        }
        return;
    }
    // The old mouse report and the Linux console's function keys go on past a final byte.
    const bool goes_on = pending_ == "\x1B[" && (byte == 'M' || byte == '[');
    const bool is_final = (byte >= '@' || byte == '$') && !goes_on;
    if (is_final || pending_.size() < longest_sequence) {
        pending_ += byte;
    }
    if (is_final) {
        if (const auto event = meaning_of(pending_)) {
            events.push_back(*event);
        }
        pending_.clear();
    }
}

} // namespace mines::term
