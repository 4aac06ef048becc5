#include "mines/core/level.hpp"

#include "mines/core/fault.hpp"
#include "mines/unicode/typed.hpp"
#include "mines/unicode/width.hpp"

namespace mines {
namespace {

constexpr std::array<std::string_view, 3> standard_names{"beginner", "intermediate", "expert"};

int parse_between(std::string_view text, int least, int most, const char* cause) {
    const auto number = unicode::to_number<int>(unicode::trimmed(text));
    if (!number || *number < least || *number > most) {
        throw Fault(cause, unicode::shortened(text, 20), least, most);
    }
    return *number;
}

} // namespace

bool is_standard(Level level) {
    return std::ranges::count(standard_levels, level) > 0;
}

bool can_deal(Level level) {
    const auto [shorter, longer] = std::minmax(level.size.width, level.size.height);
    return shorter >= shortest_side && longer <= longest_side && level.mines > 0 &&
           level.mines < level.size.area();
}

std::string dimensions_of(Level level) {
    return std::to_string(level.size.width) + 'x' + std::to_string(level.size.height) + '/' +
           std::to_string(level.mines);
}

std::string name_of(Level level) {
    for (std::size_t i = 0; i < standard_levels.size(); ++i) {
        if (standard_levels[i] == level) {
            return std::string(standard_names[i]);
        }
    }
    return dimensions_of(level);
}

Level parse_level(std::string_view text) {
    const std::string typed = unicode::folded(text);
    for (std::size_t i = 0; i < standard_names.size(); ++i) {
        if (!typed.empty() && standard_names[i].starts_with(typed)) {
            return standard_levels[i];
        }
    }
    const std::size_t by = typed.find('x');
    const std::size_t slash = typed.find('/');
    if (slash == std::string::npos || by > slash) {
        throw Fault("level.unknown", unicode::shortened(text, 40));
    }
    const Size size{parse_width(typed.substr(0, by)),
                    parse_height(typed.substr(by + 1, slash - by - 1))};
    return {size, parse_mines(typed.substr(slash + 1), size)};
}

int parse_width(std::string_view text) {
    return parse_between(text, shortest_side, longest_side, "level.bad_width");
}

int parse_height(std::string_view text) {
    return parse_between(text, shortest_side, longest_side, "level.bad_height");
}

int parse_mines(std::string_view text, Size size) {
    return parse_between(text, 1, size.area() - 1, "level.bad_mines");
}

Position parse_cell(std::string_view row, std::string_view column, Size size) {
    return {parse_between(row, 1, size.height, "level.bad_row") - 1,
            parse_between(column, 1, size.width, "level.bad_column") - 1};
}

} // namespace mines
