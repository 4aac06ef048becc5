#include "decoder.hpp"

#include "library/unicode/typed.hpp"
#include "library/unicode/utf8.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

namespace mines::terminal {
namespace {

using canvas::Button;
using canvas::Input;
using canvas::Key;
using canvas::MouseReport;

constexpr char escape = '\x1B';
constexpr std::size_t longest_sequence = 32;
constexpr std::string_view paste_start = "\x1B[200~";
constexpr std::string_view paste_end = "\x1B[201~";
constexpr std::string_view old_mouse_start = "\x1B[M"; // Three bytes follow.

Key arrow(int direction, bool shifted) {
    return static_cast<Key>(static_cast<int>(shifted ? Key::shift_up : Key::up) + direction);
}

Key function_key(int number) {
    return static_cast<Key>(static_cast<int>(Key::f1) + number - 1);
}

// The parts of a mouse report's first number, in both encodings.
constexpr int button_bits = 0b11;
constexpr int no_button = 0b11;
constexpr int shift_bit = 4;
constexpr int drag_bit = 32;
constexpr int wheel_bit = 64;
constexpr int extra_buttons = 128;

std::optional<MouseReport> mouse_report(int code, canvas::Point at, bool released) {
    const int button = code & button_bits;
    MouseReport report{.at = at, .shift = (code & shift_bit) != 0};
    if (code < 0 || code >= extra_buttons) {
        return std::nullopt;
    }
    if ((code & wheel_bit) != 0) {
        constexpr std::array<canvas::Point, 4> turns{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};
        report.kind = MouseReport::Kind::wheel;
        report.turn = turns[button];
        return released ? std::nullopt : std::optional(report);
    }
    if ((code & drag_bit) != 0) {
        report.kind = MouseReport::Kind::drag;
    } else if (released) {
        report.kind = MouseReport::Kind::release;
    }
    report.button = static_cast<Button>(button);
    return button == no_button ? std::nullopt : std::optional(report);
}

std::optional<Input> decimal_mouse_report(std::string_view parameters, bool released) {
    const auto fields = unicode::split(parameters, ";");
    const auto field = [&](int i) { return unicode::to_number<int>(fields[i]).value_or(-1); };
    if (fields.size() != 3) {
        return std::nullopt;
    }
    const canvas::Point at{std::max(field(1), 0) - 1, std::max(field(2), 0) - 1};
    // A button can be let go outside the window, and must not stay held for that.
    if (!released && (at.x < 0 || at.y < 0)) {
        return std::nullopt;
    }
    return mouse_report(field(0), at, released);
}

std::optional<Input> numbered_key(std::string_view parameters) {
    constexpr std::array function_keys{11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24};
    const int number =
        unicode::to_number<int>(parameters.substr(0, parameters.find(';'))).value_or(0);
    if (const auto* const key = std::ranges::find(function_keys, number);
        key != function_keys.end()) {
        return function_key(static_cast<int>(key - function_keys.begin()) + 1);
    }
    switch (number) {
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
std::optional<Input> meaning_of(std::string_view sequence) {
    const char final = sequence.back();
    const std::string_view parameters = sequence.substr(2, sequence.size() - 3);
    if (parameters.starts_with('<') && (final == 'M' || final == 'm')) {
        return decimal_mouse_report(parameters.substr(1), final == 'm');
    }
    if (parameters == "[" && final >= 'A' && final <= 'E') { // The Linux console.
        return function_key(final - 'A' + 1);
    }
    if (parameters.empty() && final >= 'P' && final <= 'S') {
        return function_key(final - 'P' + 1);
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
    case 'M': return sequence[1] == 'O' ? std::optional<Input>(Key::enter) : std::nullopt;
    case '~': return numbered_key(parameters);
    default: return std::nullopt;
    }
}

} // namespace

void Decoder::read(std::string_view bytes, std::vector<Input>& inputs) {
    // A slow link may have cut a paste just after its first byte.
    if (std::exchange(after_escape_, false) && bytes.starts_with(paste_start.substr(1))) {
        pending_ = escape;
    }
    if (paste_ && bytes == "\x03") { // Its end was lost, and Ctrl-C must still get through.
        paste_.reset();
    }
    for (const char byte : bytes) {
        paste_ ? take_in_paste(byte, inputs) : take(byte, inputs);
        after_cr_ = byte == '\r';
    }
}

void Decoder::read_escape(std::vector<Input>& inputs) {
    if (holds_escape()) {
        inputs.emplace_back(Key::escape);
        pending_.clear();
        after_escape_ = true;
    }
}

void Decoder::take(char byte, std::vector<Input>& inputs) {
    const bool in_sequence = pending_.size() > 1 && pending_[0] == escape;
    const bool in_character = !pending_.empty() && pending_[0] != escape;
    if (holds_escape() && (byte == '[' || byte == 'O')) {
        pending_ += byte;
    } else if (holds_escape() && byte == '\t') { // The Linux console.
        inputs.emplace_back(Key::shift_tab);
        pending_.clear();
    } else if (pending_.starts_with(old_mouse_start) &&
               (byte == 0 || static_cast<unsigned char>(byte) >= ' ')) { // 0 is past column 223.
        pending_ += byte;
        if (pending_.size() == old_mouse_start.size() + 3) {
            take_old_mouse_report(inputs);
            pending_.clear();
        }
    } else if (in_sequence && static_cast<unsigned char>(byte) >= ' ') {
        take_in_sequence(byte, inputs);
    } else if (in_character && (byte & 0xC0) == 0x80) {
        pending_ += byte;
        if (std::ssize(pending_) == unicode::sequence_length(pending_[0])) {
            inputs.emplace_back(static_cast<Key>(unicode::decode(pending_).front()));
            pending_.clear();
        }
    } else { // Anything unfinished is dropped, so Ctrl-C always gets through.
        read_escape(inputs);
        after_escape_ = false;
        pending_.clear();
        take_first(byte, inputs);
    }
}

void Decoder::take_first(char byte, std::vector<Input>& inputs) {
    if (byte == escape || unicode::sequence_length(byte) > 1) {
        pending_ = byte;
    } else if (byte == '\n') {
        if (!after_cr_) {
            inputs.emplace_back(Key::enter);
        }
    } else if (byte == '\b') {
        inputs.emplace_back(Key::backspace);
    } else if ((byte & 0x80) == 0) {
        inputs.emplace_back(static_cast<Key>(byte));
    }
}

void Decoder::take_in_sequence(char byte, std::vector<Input>& inputs) {
    // The old mouse report and the Linux console's function keys go on past a final byte.
    const bool goes_on = pending_ == "\x1B[" && (byte == 'M' || byte == '[');
    const bool is_final = (byte >= '@' || byte == '$') && !goes_on;
    if (is_final || pending_.size() < longest_sequence) {
        pending_ += byte;
    }
    if (is_final) {
        if (pending_ == paste_start) {
            paste_.emplace();
        } else if (const auto input = meaning_of(pending_)) {
            inputs.push_back(*input);
        }
        pending_.clear();
    }
}

void Decoder::take_in_paste(char byte, std::vector<Input>& inputs) {
    constexpr std::size_t longest_paste = 1 << 20; // The longest game ID is a quarter of this.
    std::string& text = *paste_;
    text += byte;
    if (text.ends_with(paste_end)) {
        text.resize(text.size() - paste_end.size());
        inputs.emplace_back(canvas::Paste{*std::exchange(paste_, std::nullopt)});
    } else if (text.size() > longest_paste + paste_end.size()) {
        text.erase(longest_paste, 1);
    }
}

/// Here a release does not name its button. With two held, it is taken for the left one: the
/// chord is the same either way, and whichever is pressed next makes both held again.
void Decoder::take_old_mouse_report(std::vector<Input>& inputs) {
    const auto field = [&](std::size_t i) {
        return static_cast<unsigned char>(pending_[old_mouse_start.size() + i]) - ' ';
    };
    int code = field(0);
    const bool released = (code & (button_bits | drag_bit | wheel_bit)) == no_button;
    if (released && !held_.empty()) {
        code += static_cast<int>(*held_.begin()) - no_button;
    }
    std::optional<MouseReport> report = mouse_report(code, {field(1) - 1, field(2) - 1}, released);
    if (!report) {
        return;
    }
    if (released) {
        guessed_release_ = held_.size() > 1;
        held_.erase(report->button);
    } else if (report->kind == MouseReport::Kind::press) {
        if (std::exchange(guessed_release_, false) && held_.contains(report->button)) {
            report->button = Button::left;
        }
        held_.insert(report->button);
    } else if (report->kind == MouseReport::Kind::drag && held_.empty()) { // Its press was lost.
        held_.insert(report->button);
    }
    inputs.emplace_back(*report);
}

} // namespace mines::terminal
