#include "mines/core/level.hpp"

#include "library/unicode/typed.hpp"
#include "library/unicode/width.hpp"
#include "mines/core/fault.hpp"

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

int shortest_side_of(Shape shape) {
    return shape == Shape::wrap ? shortest_wrapped_side : shortest_side;
}

std::string prefix_of(Shape shape) {
    return shape == Shape::square ? "" : std::string(name_of(shape)) + '-';
}

Shape take_prefix(std::string& typed) {
    for (const Shape shape : all_shapes) {
        if (const std::string prefix = prefix_of(shape);
            !prefix.empty() && typed.starts_with(prefix)) {
            typed.erase(0, prefix.size());
            return shape;
        }
    }
    return Shape::square;
}

} // namespace

std::array<Level, 3> standard_levels_in(Shape shape) {
    constexpr std::array mines_in_hexagons{11, 43, 100};
    std::array levels = standard_levels;
    for (std::size_t i = 0; i < levels.size(); ++i) {
        levels[i].size.shape = shape;
        levels[i].mines = shape == Shape::hex ? mines_in_hexagons[i] : levels[i].mines;
    }
    return levels;
}

std::optional<int> difficulty_of(Level level) {
    const std::array levels = standard_levels_in(level.size.shape);
    const auto index = static_cast<int>(std::ranges::find(levels, level) - levels.begin());
    return index < std::ssize(levels) ? std::optional(index) : std::nullopt;
}

bool is_standard(Level level) {
    return difficulty_of(level).has_value();
}

bool can_deal(Level level) {
    const auto [shorter, longer] = std::minmax(level.size.width, level.size.height);
    return shorter >= shortest_side_of(level.size.shape) && longer <= longest_side &&
           level.mines > 0 && level.mines < level.size.area();
}

std::string dimensions_of(Level level) {
    return prefix_of(level.size.shape) + std::to_string(level.size.width) + 'x' +
           std::to_string(level.size.height) + '/' + std::to_string(level.mines);
}

std::string name_of(Level level) {
    const std::optional<int> difficulty = difficulty_of(level);
    return difficulty ? prefix_of(level.size.shape).append(standard_names[*difficulty])
                      : dimensions_of(level);
}

Level parse_level(std::string_view text) {
    std::string typed = unicode::folded(text);
    const Shape shape = take_prefix(typed);
    for (std::size_t i = 0; i < standard_names.size(); ++i) {
        if (!typed.empty() && standard_names[i].starts_with(typed)) {
            return standard_levels_in(shape)[i];
        }
    }
    const std::size_t by = typed.find('x');
    const std::size_t slash = typed.find('/');
    if (slash == std::string::npos || by > slash) {
        throw Fault("level.unknown", unicode::shortened(text, 40));
    }
    const Size size{parse_width(typed.substr(0, by), shape),
                    parse_height(typed.substr(by + 1, slash - by - 1), shape), shape};
    return {size, parse_mines(typed.substr(slash + 1), size)};
}

int parse_width(std::string_view text, Shape shape) {
    return parse_between(text, shortest_side_of(shape), longest_side, "level.bad_width");
}

int parse_height(std::string_view text, Shape shape) {
    return parse_between(text, shortest_side_of(shape), longest_side, "level.bad_height");
}

int parse_mines(std::string_view text, Size size) {
    return parse_between(text, 1, size.area() - 1, "level.bad_mines");
}

Position parse_cell(std::string_view row, std::string_view column, Size size) {
    return {parse_between(row, 1, size.height, "level.bad_row") - 1,
            parse_between(column, 1, size.width, "level.bad_column") - 1};
}

} // namespace mines
