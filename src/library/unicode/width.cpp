#include "width.hpp"

#include "utf8.hpp"

#include <utf8proc.h>

#include <algorithm>

namespace mines::unicode {
namespace {

/// How many characters of `text` fit in `columns`.
std::size_t fitting(std::u32string_view text, int columns) {
    std::size_t count = 0;
    while (count < text.size() && (columns -= width(text[count])) >= 0) {
        ++count;
    }
    return count;
}

bool may_break(char32_t before, char32_t after) {
    const bool closes = std::u32string_view(U"，。：；！？、）”").find(after) != std::string::npos;
    return after == U' ' || (!closes && (width(before) == 2 || width(after) == 2));
}

} // namespace

bool is_control(char32_t character) {
    // The last two ranges hold the line separators and the marks that reverse the text after them.
    return character < 0x20 || (character >= 0x7F && character < 0xA0) ||
           (character >= 0x2028 && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069);
}

int width(char32_t character) {
    // ASCII, and the mathematical signs, lines and blocks that most of a board is drawn with.
    // Looking those up would page the library's tables in before the first frame.
    if ((character >= 0x20 && character < 0x7F) || (character >= 0x2200 && character < 0x2300) ||
        (character >= 0x2500 && character < 0x25F0)) {
        return 1;
    }
    const utf8proc_property_t& property =
        *utf8proc_get_property(static_cast<utf8proc_int32_t>(character));
    // Terminals part from the library twice: Hangul letters join, and a spacing mark takes room.
    if (is_control(character) || property.boundclass == UTF8PROC_BOUNDCLASS_V ||
        property.boundclass == UTF8PROC_BOUNDCLASS_T) {
        return 0;
    }
    return std::max(static_cast<int>(property.charwidth),
                    property.category == UTF8PROC_CATEGORY_MC ? 1 : 0);
}

int width(std::string_view text) {
    int columns = 0;
    for (const char32_t character : decode(text)) {
        columns += width(character);
    }
    return columns;
}

std::string printable(std::string_view text) {
    std::u32string characters = decode(text);
    std::erase_if(characters, is_control);
    return encode(characters);
}

std::string shortened(std::string_view text, int columns) {
    if (width(text) <= columns) {
        return std::string(text);
    }
    const std::u32string characters = decode(text);
    const int dots = std::clamp(columns, 0, 3);
    return encode(characters.substr(0, fitting(characters, columns - dots))).append(dots, '.');
}

std::string padded(std::string_view text, int columns) {
    return std::string(text).append(std::max(0, columns - width(text)), ' ');
}

std::string right_aligned(std::string_view text, int columns) {
    return std::string(std::max(0, columns - width(text)), ' ').append(text);
}

std::vector<std::string> wrapped(std::string_view text, int columns) {
    std::vector<std::string> lines;
    const std::u32string characters = decode(text);
    std::u32string_view rest = characters;
    while (!rest.empty()) {
        const std::size_t most = std::max<std::size_t>(1, fitting(rest, columns));
        std::size_t end = most;
        while (end > 0 && end < rest.size() && !may_break(rest[end - 1], rest[end])) {
            --end;
        }
        end = end == 0 ? most : end;
        lines.push_back(encode(rest.substr(0, end)));
        rest.remove_prefix(std::min(rest.find_first_not_of(U' ', end), rest.size()));
    }
    return lines;
}

} // namespace mines::unicode
