#include "mines/unicode/utf8.hpp"

#include <array>
#include <bit>

namespace mines::unicode {
namespace {

/// The least character that needs 2, 3 and 4 bytes.
constexpr std::array<char32_t, 5> least_of_length{0, 0, 0x80, 0x800, 0x10000};

bool is_scalar(char32_t character) {
    return character <= 0x10FFFF && (character < 0xD800 || character > 0xDFFF);
}

char32_t take_character(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text.front());
    const int length = sequence_length(text.front());
    text.remove_prefix(1);
    if (length == 1) {
        return lead < 0x80 ? lead : replacement;
    }
    char32_t character = lead & (0x7FU >> length);
    for (int i = 0; i < length - 1; ++i) {
        if (i >= std::ssize(text) || (text[i] & 0xC0) != 0x80) {
            return replacement;
        }
        character = character << 6 | (text[i] & 0x3F);
    }
    if (character < least_of_length[length] || !is_scalar(character)) {
        return replacement;
    }
    text.remove_prefix(length - 1);
    return character;
}

} // namespace

int sequence_length(char lead) {
    const int ones = std::countl_one(static_cast<unsigned char>(lead));
    return ones >= 2 && ones <= 4 ? ones : 1;
}

std::u32string decode(std::string_view text) {
    std::u32string characters;
    while (!text.empty()) {
        characters += take_character(text);
    }
    return characters;
}

std::string encode(char32_t character) {
    if (!is_scalar(character)) {
        character = replacement;
    }
    int length = 4;
    while (character < least_of_length[length]) {
        --length;
    }
    std::string bytes(length, '\0');
    for (int i = length - 1; i > 0; --i) {
        bytes[i] = static_cast<char>(0x80 | (character & 0x3F));
        character >>= 6;
    }
    bytes[0] = static_cast<char>(length == 1 ? character : (0xFF00U >> length) | character);
    return bytes;
}

std::string encode(std::u32string_view text) {
    std::string bytes;
    for (const char32_t character : text) {
        bytes += encode(character);
    }
    return bytes;
}

} // namespace mines::unicode
