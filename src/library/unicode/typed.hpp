#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// Reading text as people type it.
namespace mines::unicode {

/// The ASCII twin of a full-width character or an odd space; anything else is unchanged.
[[nodiscard]] char32_t narrowed(char32_t character);

/// Narrowed, trimmed and in lower case.
[[nodiscard]] std::string folded(std::string_view text);

/// What a line that was read from a terminal was meant to say. Keys such as the arrows leave escape
/// sequences in it, which are dropped. A Backspace that the terminal passed on erases a character.
[[nodiscard]] std::string as_meant(std::string_view line);

[[nodiscard]] std::string_view trimmed(std::string_view text);

/// The pieces between any of the `separators`, without empty ones.
[[nodiscard]] std::vector<std::string_view> split(std::string_view text,
                                                  std::string_view separators);

/// The name that takes the fewest slips to turn into `typed`.
[[nodiscard]] std::string nearest(std::string_view typed, const std::vector<std::string>& names);

/// Letters and digits of any script count.
[[nodiscard]] bool is_letter_or_digit(char32_t character);
[[nodiscard]] bool is_digits(std::string_view text);

/// Nothing unless all of `text` is a number that fits the type.
template <class Number>
[[nodiscard]] std::optional<Number> to_number(std::string_view text, int base = 10) {
    Number number{};
    const char* const end = text.data() + text.size();
    const auto result = std::from_chars(text.data(), end, number, base);
    return result.ec == std::errc{} && result.ptr == end ? std::optional(number) : std::nullopt;
}

} // namespace mines::unicode
