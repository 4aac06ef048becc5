#include "utf8.hpp"

#include <utf8.h>
#include <utf8proc.h>

#include <algorithm>

namespace mines::unicode {

int sequence_length(char lead) {
    return std::max<int>(1, utf8proc_utf8class[static_cast<unsigned char>(lead)]);
}

std::u32string decode(std::string_view text) {
    std::u32string characters;
    while (!text.empty()) {
        utf8proc_int32_t character = 0;
        const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                             std::ssize(text), &character);
        characters += length > 0 ? static_cast<char32_t>(character) : replacement;
        text.remove_prefix(length > 0 ? length : 1);
    }
    return characters;
}

std::string encode(char32_t character) {
    return encode({&character, 1});
}

std::string encode(std::u32string_view text) {
    std::string bytes;
    for (const char32_t character : text) {
        const bool is_valid = utf8proc_codepoint_valid(static_cast<utf8proc_int32_t>(character));
        utf8::append(is_valid ? character : replacement, bytes);
    }
    return bytes;
}

} // namespace mines::unicode
