#pragma once

#include <string>
#include <string_view>

namespace mines::unicode {

inline constexpr char32_t replacement = U'\uFFFD';

/// How many bytes the character that starts with `lead` has; 1 for a byte that starts none.
[[nodiscard]] int sequence_length(char lead);

/// Each byte that is not part of a valid character becomes `replacement`.
[[nodiscard]] std::u32string decode(std::string_view text);

[[nodiscard]] std::string encode(char32_t character);
[[nodiscard]] std::string encode(std::u32string_view text);

} // namespace mines::unicode
