#include "mines/unicode/saved_text.hpp"

#include "mines/unicode/utf8.hpp"

namespace mines::unicode {
namespace {

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";

std::string from_utf16(std::string_view bytes) {
    const bool big_endian = bytes[0] == '\xFE';
    const auto unit_at = [&](std::size_t i) {
        const auto high = static_cast<unsigned char>(bytes[big_endian ? i : i + 1]);
        const auto low = static_cast<unsigned char>(bytes[big_endian ? i + 1 : i]);
        return static_cast<char32_t>(high << 8 | low);
    };
    std::string text;
    for (std::size_t i = 2; i + 1 < bytes.size(); i += 2) {
        char32_t character = unit_at(i);
        if (character >> 10 == 0x36 && i + 3 < bytes.size() && unit_at(i + 2) >> 10 == 0x37) {
            i += 2;
            character = 0x10000 + ((character & 0x3FF) << 10 | (unit_at(i) & 0x3FF));
        }
        text += encode(character);
    }
    return text;
}

std::string to_utf16(std::string_view text, bool big_endian) {
    std::string bytes;
    const auto add = [&](char32_t unit) {
        bytes += {static_cast<char>(big_endian ? unit >> 8 : unit),
                  static_cast<char>(big_endian ? unit : unit >> 8)};
    };
    add(0xFEFF);
    for (const char32_t character : decode(text)) {
        if (character >= 0x10000) {
            add(0xD800 + ((character - 0x10000) >> 10));
        }
        add(character >= 0x10000 ? 0xDC00 + (character & 0x3FF) : character);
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
