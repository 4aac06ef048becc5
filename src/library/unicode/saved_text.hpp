#pragma once

#include <string>
#include <string_view>

/// Editors save text as UTF-8, or as UTF-16 with a byte-order mark, and end lines in LF, CRLF or
/// CR.
namespace mines::unicode {

[[nodiscard]] bool is_utf16(std::string_view bytes);

/// Converts a file to UTF-8 with LF line ends. Bytes of any other encoding pass through.
[[nodiscard]] std::string plain_text(std::string_view bytes);

/// Undoes `plain_text`: gives `text` the encoding of `original`, and its CRLF if it has any.
[[nodiscard]] std::string saved_like(std::string_view original, std::string_view text);

} // namespace mines::unicode
