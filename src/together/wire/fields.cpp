#include "fields.hpp"

#include "library/unicode/typed.hpp"
#include "library/unicode/utf8.hpp"
#include "library/unicode/width.hpp"
#include "mines/core/fault.hpp"

namespace mines::together {

void require_valid(bool is_allowed) {
    if (!is_allowed) {
        throw Fault("match.bad_message");
    }
}

std::string seat_name(std::string_view name) {
    const std::u32string characters = unicode::decode(unicode::printable(name));
    const std::string cut = unicode::encode(characters.substr(0, longest_name));
    const std::string_view shown = unicode::trimmed(cut);
    return unicode::width(shown) > 0 ? std::string(shown) : "?";
}

} // namespace mines::together

namespace mines::together::wire {

namespace {

/// Unlike `parse_level`, it takes any board that a file can hold.
Level level_in(const Json& object) {
    const std::optional<Shape> shape = shape_named(text_in(field(object, "shape"), 40));
    require_valid(shape.has_value());
    const int shortest = shape == Shape::wrap ? shortest_wrapped_side : 1;
    const Size size{number_in(field(object, "width"), shortest, longest_side),
                    number_in(field(object, "height"), shortest, longest_side), *shape};
    require_valid(size.area() <= largest_area);
    return {size, number_in(field(object, "mines"), 0, size.area() - 1)};
}

} // namespace

Json parse(std::string_view line) {
    constexpr int deepest = 4;
    constexpr int most_keys = 1000; // Each is looked for among those before it.
    int keys = 0;
    Json message = Json::parse(
        line.data(), line.data() + line.size(),
        [&](int depth, Json::parse_event_t event, const Json&) {
            keys += event == Json::parse_event_t::key ? 1 : 0;
            require_valid(depth <= deepest && keys <= most_keys);
            return true;
        },
        false);
    require_valid(message.is_object());
    return message;
}

std::string line_of(const Json& message) {
    return message.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

const Json& field(const Json& object, const char* key) {
    static const Json missing;
    require_valid(object.is_object());
    const auto found = object.find(key);
    return found == object.end() ? missing : *found;
}

std::int64_t large_number_in(const Json& value, std::int64_t least, std::int64_t most) {
    require_valid(value.is_number_integer());
    require_valid(!value.is_number_unsigned() ||
                  std::in_range<std::int64_t>(value.get<std::uint64_t>()));
    const auto number = value.get<std::int64_t>();
    require_valid(number >= least && number <= most);
    return number;
}

int number_in(const Json& value, int least, int most) {
    return static_cast<int>(large_number_in(value, least, most));
}

std::optional<int> seat_in(const Json& value) {
    // Those who come for a rematch are listed beside those who have left.
    return value.is_null() ? std::nullopt
                           : std::optional(number_in(value, 0, 2 * most_seats_at_any_table - 1));
}

bool switch_in(const Json& value, bool by_default) {
    require_valid(value.is_null() || value.is_boolean());
    return value.is_null() ? by_default : value.get<bool>();
}

std::string text_in(const Json& value, std::size_t longest) {
    require_valid(value.is_null() || value.is_string());
    std::string text = value.is_null() ? "" : value.get<std::string>();
    require_valid(text.size() <= longest);
    return text;
}

std::string token_in(const Json& value) {
    std::string token = text_in(value, 64);
    require_valid(token.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789") ==
                  std::string::npos);
    return token;
}

std::string name_in(const Json& value) {
    return seat_name(text_in(value, 4 * longest_name));
}

const Json& list_in(const Json& value, std::size_t least, std::size_t most) {
    require_valid(value.is_array() && value.size() >= least && value.size() <= most);
    return value;
}

Millis time_in(const Json& value) {
    constexpr Millis longest = std::chrono::years(1);
    return Millis(large_number_in(value, 0, longest.count()));
}

Position cell_in(const Json& value) {
    const Json& items = list_in(value, 2, 4);
    return {number_in(items[0], 1, longest_side) - 1, number_in(items[1], 1, longest_side) - 1};
}

Terms terms_in(const Json& object) {
    const Mode mode = match_mode_named(text_in(field(object, "mode"), 40)).value_or(Mode::solo);
    const Json& grade = field(object, "grade");
    const std::optional<Dealing> dealing =
        grade.is_null() ? Dealing::no_guess : grade_named(text_in(grade, 40));
    require_valid(mode != Mode::solo && dealing);
    return {mode, level_in(object),
            number_in(field(object, "seats"), fewest_seats, rules_of(mode).most_seats),
            switch_in(field(object, "countdown"), true), *dealing};
}

Json json_of(Position at) {
    return Json::array({at.row + 1, at.column + 1});
}

Json json_of(std::optional<int> seat) {
    return seat ? Json(*seat) : Json();
}

Json json_of(const Terms& terms) {
    const Size size = terms.level.size;
    return {{"mode", name_of(terms.mode)},
            {"shape", name_of(size.shape)},
            {"width", size.width},
            {"height", size.height},
            {"mines", terms.level.mines},
            {"seats", terms.seats},
            {"countdown", terms.has_countdown},
            {"grade", is_grade(terms.dealing) ? Json(rules_of(terms.dealing).name) : Json()}};
}

} // namespace mines::together::wire
