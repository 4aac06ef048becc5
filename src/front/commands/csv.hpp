#pragma once

#include "json.hpp"
#include "library/unicode/typed.hpp"
#include "library/unicode/utf8.hpp"
#include "library/unicode/width.hpp"

/// Flat JSON objects as the lines of a spreadsheet (RFC 4180).
namespace mines::commands {

/// A spreadsheet reads a cell as a formula or a number unless it begins with a letter. An
/// apostrophe in front keeps it text.
[[nodiscard]] inline std::string as_spreadsheet_text(const std::string& name) {
    const std::u32string shown = unicode::decode(unicode::printable(name));
    const bool is_safe = !shown.empty() && unicode::is_letter_or_digit(shown[0]) &&
                         unicode::narrowed(shown[0]) > U'9';
    return (is_safe ? "" : "'") + unicode::encode(shown);
}

[[nodiscard]] inline std::string csv_heading_of(const Json& object) {
    std::string line;
    for (const auto& item : object.items()) {
        line.append(line.empty() ? "" : ",").append(item.key());
    }
    return line;
}

/// Every text is quoted, because some spreadsheets also split at semicolons.
[[nodiscard]] inline std::string csv_line_of(const Json& object) {
    std::string line;
    for (const Json& value : object) {
        if (value.is_string()) {
            line += '"';
            for (const char character : value.get_ref<const std::string&>()) {
                line.append(character == '"' ? 2 : 1, character);
            }
            line += '"';
        } else if (!value.is_null()) {
            line += value.dump();
        }
        line += ',';
    }
    line.pop_back();
    return line;
}

} // namespace mines::commands
