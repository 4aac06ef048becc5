#pragma once

#include "protocol.hpp"

#include <nlohmann/json.hpp>

/// The JSON of the values that messages are made of. Each reader checks its type and its range,
/// because the library would turn -1 and 3.9 into any integer that is asked for.
namespace mines::together::wire {

using Json = nlohmann::ordered_json;

/// Parses a line, and throws unless it is a JSON object nested no deeper than the protocol needs.
[[nodiscard]] Json parse(std::string_view line);
[[nodiscard]] std::string line_of(const Json& message);

/// Returns the key's value, or JSON null if the key is missing.
[[nodiscard]] const Json& field(const Json& object, const char* key);

[[nodiscard]] std::int64_t large_number_in(const Json& value, std::int64_t least,
                                           std::int64_t most);
[[nodiscard]] int number_in(const Json& value, int least, int most);
[[nodiscard]] std::optional<int> seat_in(const Json& value);
[[nodiscard]] bool switch_in(const Json& value, bool by_default);
/// Reads a string of at most `longest` bytes. JSON null reads as an empty string.
[[nodiscard]] std::string text_in(const Json& value, std::size_t longest);
/// Reads a code or a ticket, which may hold only lower-case letters and digits.
[[nodiscard]] std::string token_in(const Json& value);
[[nodiscard]] std::string name_in(const Json& value);
[[nodiscard]] const Json& list_in(const Json& value, std::size_t least, std::size_t most);
[[nodiscard]] Millis time_in(const Json& value);
/// Reads a cell from a list that begins with its row and column, both counted from 1.
[[nodiscard]] Position cell_in(const Json& value);
[[nodiscard]] Terms terms_in(const Json& object);

[[nodiscard]] Json json_of(Position at);
[[nodiscard]] Json json_of(std::optional<int> seat);
[[nodiscard]] Json json_of(const Terms& terms);

/// The names of an enumeration's values, in their order.
template <class Enum, std::size_t Count>
struct Spelling {
    std::array<std::string_view, Count> names;

    [[nodiscard]] Json of(Enum value) const { return names.at(static_cast<std::size_t>(value)); }
    [[nodiscard]] Enum in(const Json& value) const {
        const auto name = std::ranges::find(names, text_in(value, 40));
        require_valid(name != names.end());
        return static_cast<Enum>(name - names.begin());
    }
};

} // namespace mines::together::wire
