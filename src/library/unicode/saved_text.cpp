#include "saved_text.hpp"

#include "utf8.hpp"

#include <utf8.h>

namespace mines::unicode {
namespace {

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";

std::string from_utf16(std::string_view bytes) {
    const std::size_t high = bytes[0] == '\xFE' ? 0 : 1;
    std::u16string units;
    for (std::size_t i = 2; i + 1 < bytes.size(); i += 2) {
        units += static_cast<char16_t>(static_cast<unsigned char>(bytes[i + high]) << 8 |
                                       static_cast<unsigned char>(bytes[i + 1 - high]));
    }
    // An editor that cuts a title short can leave half a pair, which the library would refuse.
    const auto half_at = [&](std::size_t i) { return units[i] & 0xFC00; };
    for (std::size_t i = 0; i < units.size(); ++i) {
        if (half_at(i) == 0xD800 && half_at(i + 1) == 0xDC00) {
            ++i;
        } else if (half_at(i) == 0xD800 || half_at(i) == 0xDC00) {
            units[i] = replacement;
        }
    }
    return utf8::utf16to8(units);
}

std::string to_utf16(std::string_view text, bool big_endian) {
    std::string bytes;
    for (const char16_t unit : u'\uFEFF' + utf8::utf8to16(utf8::replace_invalid(text))) {
        bytes += {static_cast<char>(big_endian ? unit >> 8 : unit),
                  static_cast<char>(big_endian ? unit : unit >> 8)};
    }
    return bytes;
}

std::string to_utf8(std::string_view bytes) {
    return is_utf16(bytes)
               ? from_utf16(bytes)
               : std::string(bytes.substr(bytes.starts_with(utf8_mark) ? utf8_mark.size() : 0));
}

} // namespace

bool is_utf16(std::string_view bytes) {
    return bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
}

std::string plain_text(std::string_view bytes) {
    std::string text = to_utf8(bytes);
    std::size_t kept = 0;
    bool after_cr = false;
    for (const char byte : text) {
        if (byte != '\n' || !after_cr) {
            text[kept++] = byte == '\r' ? '\n' : byte;
        }
        after_cr = byte == '\r';
    }
    text.resize(kept);
    return text;
}

std::string saved_like(std::string_view original, std::string_view text) {
    const bool uses_crlf = to_utf8(original).find("\r\n") != std::string::npos;
    std::string saved(original.starts_with(utf8_mark) ? utf8_mark : "");
    for (const char byte : text) {
        saved.append(byte == '\n' && uses_crlf ? 1 : 0, '\r') += byte;
    }
    return is_utf16(original) ? to_utf16(saved, original[0] == '\xFE') : saved;
}

} // namespace mines::unicode
