#pragma once

#include <string>
#include <string_view>

/// Text as editors save it: UTF-8 or UTF-16, with or without a byte-order mark, with LF, CRLF or
/// CR.
namespace mines::unicode {

[[nodiscard]] bool is_utf16(std::string_view bytes);

/// UTF-8 with LF line ends. Bytes of any other encoding pass through.
[[nodiscard]] std::string plain_text(std::string_view bytes);

/// A plain text with the encoding and line ends of `original`.
[[nodiscard]] std::string saved_like(std::string_view original, std::string_view text);

} // namespace mines::unicode
