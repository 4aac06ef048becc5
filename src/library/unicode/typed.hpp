#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace mines::unicode {

/// Turns a full-width character or an odd space into its ASCII twin, and leaves others alone.
[[nodiscard]] char32_t narrowed(char32_t character);

/// Prepares text for comparing: narrows it, trims it, and puts A to Z in lower case.
[[nodiscard]] std::string folded(std::string_view text);

/// Makes texts equal that differ only in case, in any alphabet, in how an accent is encoded, in
/// width, or by signs that cannot be seen. This is Unicode's NFKC_Casefold.
[[nodiscard]] std::string caseless(std::string_view text);

/// Cleans a line that was read from a terminal. It drops the escape sequences that keys such as the
/// arrows leave, and applies any Backspace that the terminal passed on.
[[nodiscard]] std::string as_meant(std::string_view line);

[[nodiscard]] std::string_view trimmed(std::string_view text);

/// The pieces between any of the `separators`, without empty ones.
[[nodiscard]] std::vector<std::string_view> split(std::string_view text,
                                                  std::string_view separators);

/// Returns the name with the smallest edit distance from `typed`, for "did you mean" messages.
[[nodiscard]] std::string nearest(std::string_view typed, const std::vector<std::string>& names);

/// Letters and digits of any script count.
[[nodiscard]] bool is_letter_or_digit(char32_t character);
[[nodiscard]] bool is_digits(std::string_view text);

/// Returns nothing unless all of `text` is a number that fits the type.
template <class Number>
[[nodiscard]] std::optional<Number> to_number(std::string_view text, int base = 10) {
    Number number{};
    const char* const end = text.data() + text.size();
    const auto result = std::from_chars(text.data(), end, number, base);
    return result.ec == std::errc{} && result.ptr == end ? std::optional(number) : std::nullopt;
}

} // namespace mines::unicode
