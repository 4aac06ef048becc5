#include "dates.hpp"
#include "library/formats/limits.hpp"
#include "library/formats/lines.hpp"
#include "library/unicode/typed.hpp"
#include "library/unicode/width.hpp"
#include "mines/formats/replays.hpp"
#include "mouse_events.hpp"

namespace mines::formats {
namespace {

constexpr std::string_view rawvf_cells = "*0";

struct RawvfHeader {
    std::optional<int> width;
    std::optional<int> height;
    std::optional<int> mines;
    int event_count = 0; // Our own key: nothing else shows that a text was cut between two lines.
    MouseRules rules;
    int mode = 0;
    std::optional<FirstClick> first_click; // These two are our own keys too.
    std::optional<Dealing> dealing;
    int board_line = 0;
    std::optional<Date> date;
};

/// Programs add words of their own, as in "Cheat (hinted)". Under "lucky", mines move to spare a
/// guess.
int mode_named(std::string_view value) {
    const auto words = unicode::split(value, " \t(),;-_");
    const std::string_view first = words.empty() ? "" : words[0];
    if (first == "ng" || first == "noguess" ||
        (first == "no" && words.size() > 1 && words[1].starts_with("guess"))) {
        return no_guess_mode;
    }
    return first == "upk" || first == "cheat" || first == "lucky" ? cheat_mode : 0;
}

/// "start", with or without a time before it.
bool is_start_event(const NumberedLine& line) {
    const std::size_t space = line.text.find_last_of(" \t");
    const std::string_view last = line.text.substr(space == std::string_view::npos ? 0 : space + 1);
    return last.size() == 5 && unicode::folded(last) == "start";
}

void take_setting(RawvfHeader& header, const std::string& key, const std::string& value) {
    const auto number = [&] {
        const std::optional<int> found = unicode::to_number<int>(value);
        if (!found) {
            throw Fault("file.bad_number", key, unicode::shortened(value, 20));
        }
        return *found;
    };
    constexpr std::array other_rules{"lives",          "autoflag",  "lawnmower",
                                     "elmartechnique", "nonomouse", "superflag"};
    if (key == "width") {
        header.width = number();
    } else if (key == "height") {
        header.height = number();
    } else if (key == "mines") {
        header.mines = number();
    } else if (key == "eventcount") {
        header.event_count = number();
    } else if (key == "squaresize") {
        header.rules.cell_size = number();
    } else if (key == "marks" || key == "questionmarks") {
        header.rules.marks = value == "on";
    } else if (key == "superclick") {
        header.rules.left_chords = value == "on";
    } else if (key == "timestamp") {
        header.date = date_in(value);
    } else if (key == "firstclick") {
        header.first_click = first_click_named(value);
    } else if (key == "dealing") {
        header.dealing = dealing_named(value);
    } else if (key == "mode") {
        header.mode = std::max(header.mode, mode_named(value));
    } else if (std::ranges::count(other_rules, key) > 0 && value != "off" && value != "0" &&
               (key != "lives" || value != "1")) {
        header.mode = first_assisted_mode;
    }
}

RawvfHeader take_rawvf_header(LineReader& lines) {
    RawvfHeader header;
    while (!lines.at_end()) {
        const NumberedLine line = lines.take();
        const std::size_t colon = line.text.find(':');
        if (colon == std::string_view::npos) {
            continue;
        }
        const std::string key = unicode::folded(line.text.substr(0, colon));
        const std::string value = unicode::folded(line.text.substr(colon + 1));
        if (key == "board" && value.empty()) {
            header.board_line = line.number;
            return header;
        }
        if (!value.empty()) {
            at_line(line.number, [&] { take_setting(header, key, value); });
        }
    }
    throw Fault("file.no_board_line").at_line(lines.peek().number);
}

Layout take_rawvf_board(LineReader& lines, const RawvfHeader& header) {
    // The size may be left out, and the grid then speaks for itself.
    int rows_seen = 0;
    for (LineReader ahead = lines;
         !ahead.at_end() && rows_seen <= longest_side &&
         cells_of(ahead.take().text).find_first_not_of(rawvf_cells) == std::string::npos;) {
        ++rows_seen;
    }
    const Size size{header.width.value_or(static_cast<int>(cells_of(lines.peek().text).size())),
                    header.height.value_or(rows_seen)};
    at_line(header.board_line, [&] { check_size(size); });
    const std::vector<std::string> rows = take_grid(lines, size, rawvf_cells);
    if (rows_seen > size.height) {
        throw Fault("file.too_many_rows", size.height).at_line(lines.peek().number);
    }
    return at_line(header.board_line, [&] {
        Layout layout = playable(rows);
        if (header.mines && header.mines != layout.level().mines) {
            throw Fault("file.wrong_mines", *header.mines, layout.level().mines);
        }
        return layout;
    });
}

/// Read as digits, because a binary fraction would turn 0.29 into 289 ms.
std::optional<Millis> seconds_in(std::string_view text) {
    const bool negative = text.starts_with('-');
    text.remove_prefix(negative ? 1 : 0);
    const std::size_t point = std::min(text.find_first_of(".,"), text.size());
    const std::string fraction = std::string(text.substr(std::min(point + 1, text.size()))) + "000";
    const auto whole = unicode::to_number<std::uint32_t>(text.substr(0, point));
    if (!whole || !unicode::is_digits(fraction)) {
        return std::nullopt;
    }
    const Millis time = std::chrono::seconds(*whole) +
                        Millis(unicode::to_number<int>(fraction.substr(0, 3)).value_or(0));
    return negative ? -time : time;
}

std::optional<MouseAction> action_named(std::string_view name) {
    using enum MouseAction;
    constexpr auto names =
        std::to_array<std::pair<std::string_view, MouseAction>>({{"mv", move},
                                                                 {"lc", left_down},
                                                                 {"lr", left_up},
                                                                 {"rc", right_down},
                                                                 {"rr", right_up},
                                                                 {"mc", middle_down},
                                                                 {"mr", middle_up},
                                                                 {"sc", shift_left_down},
                                                                 {"mt", switch_marks}});
    const auto* const found =
        std::ranges::find_if(names, [&](const auto& one) { return one.first == name; });
    return found == names.end() ? std::nullopt : std::optional(found->second);
}

/// Reads "TIME NAME [COL ROW] (X Y)". Lines about cells, scrolling or the result give no event.
std::optional<MouseEvent> event_in(const NumberedLine& line) {
    if (line.text[0] != '-' && !unicode::is_digits(line.text.substr(0, 1))) {
        return std::nullopt;
    }
    const std::string text = unicode::folded(line.text);
    const std::size_t open = std::min(text.find('('), text.size());
    const auto words = unicode::split(std::string_view(text).substr(0, open), " \t");
    const std::optional<Millis> time = seconds_in(words[0]);
    const std::optional<MouseAction> action =
        words.size() > 1 ? action_named(words[1]) : std::nullopt;
    if (time && action == MouseAction::switch_marks) {
        return MouseEvent{*action, *time};
    }
    if (time && !action && open == text.size() && words.size() > 1 && words[1].size() > 1) {
        return std::nullopt;
    }
    if (const std::size_t close = text.find(')', open);
        time && action && close != std::string::npos) {
        const auto pixels =
            unicode::split(std::string_view(text).substr(open + 1, close - open - 1), " \t,");
        const auto x = pixels.size() == 2 ? unicode::to_number<int>(pixels[0]) : std::nullopt;
        if (const auto y = x ? unicode::to_number<int>(pixels[1]) : std::nullopt) {
            return MouseEvent{*action, *time, *x, *y};
        }
    }
    throw Fault("file.bad_event_line", unicode::shortened(line.text.substr(0, 200), 40))
        .at_line(line.number);
}

} // namespace

Source read_rawvf(std::string_view bytes) {
    const std::string text = plain_text(bytes);
    LineReader lines(text);
    RawvfHeader header = take_rawvf_header(lines);
    Layout layout = take_rawvf_board(lines, header);

    std::vector<MouseEvent> events;
    while (!lines.at_end()) {
        header.rules.clock_starts_at_zero |= is_start_event(lines.peek());
        if (const auto event = event_in(lines.take());
            event && event->action != MouseAction::move) {
            events.push_back(*event);
            header.rules.marks_may_switch |= event->action == MouseAction::switch_marks;
        }
    }
    if (std::ssize(events) < header.event_count) {
        throw Fault("file.cut_off").at_line(lines.peek().number);
    }
    return at_line(header.board_line, [&] {
        Mouse mouse(std::move(layout), header.rules);
        std::ranges::for_each(events, [&](const MouseEvent& event) { mouse.feed(event); });
        Source source = std::move(mouse).finish(header.mode);
        Rules& rules = source.recording.rules;
        rules.first_click = header.first_click.value_or(rules.first_click);
        rules.dealing = header.dealing.value_or(rules.dealing);
        return dated(std::move(source), header.date);
    });
}

} // namespace mines::formats
