#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace mines::unicode {

/// True for what a terminal would obey instead of showing.
[[nodiscard]] bool is_control(char32_t character);

/// Returns the terminal columns that a character takes: 0, 1 or 2, whatever the locale.
[[nodiscard]] int width(char32_t character);
[[nodiscard]] int width(std::string_view text);

/// Returns the text as valid UTF-8, with its control characters removed.
[[nodiscard]] std::string printable(std::string_view text);

/// Cuts the text to at most `columns` wide, ending in "..." if anything was cut.
[[nodiscard]] std::string shortened(std::string_view text, int columns);

/// Adds spaces on the right to fill `columns`.
[[nodiscard]] std::string padded(std::string_view text, int columns);
[[nodiscard]] std::string right_aligned(std::string_view text, int columns);

/// Breaks at spaces and between wide characters, and inside a word only when it must.
[[nodiscard]] std::vector<std::string> wrapped(std::string_view text, int columns);

} // namespace mines::unicode
