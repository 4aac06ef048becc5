#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace mines::unicode {

/// True for what a terminal would obey instead of showing.
[[nodiscard]] bool is_control(char32_t character);

/// Terminal columns: 0, 1 or 2. It does not depend on the locale.
[[nodiscard]] int width(char32_t character);
[[nodiscard]] int width(std::string_view text);

/// Valid UTF-8 with no control characters.
[[nodiscard]] std::string printable(std::string_view text);

/// At most `columns` wide, ending in "..." if anything was cut.
[[nodiscard]] std::string shortened(std::string_view text, int columns);

/// Followed by enough spaces to fill `columns`.
[[nodiscard]] std::string padded(std::string_view text, int columns);
[[nodiscard]] std::string right_aligned(std::string_view text, int columns);

/// Breaks at spaces and between wide characters, and inside a word only when it must.
[[nodiscard]] std::vector<std::string> wrapped(std::string_view text, int columns);

} // namespace mines::unicode
