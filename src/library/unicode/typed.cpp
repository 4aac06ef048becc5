#include "typed.hpp"

#include "utf8.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <numeric>

namespace mines::unicode {

namespace {

/// The length of the escape sequence that the text starts with, such as ESC [ A, ESC O P or
/// ESC [ 3 ~. Any other ESC is that key alone, and what follows it was typed.
std::size_t escape_length(std::u32string_view text) {
    std::size_t last = 0;
    if (text.starts_with(U"\x1B[[")) { // The function keys of the Linux console.
        last = 3;
    } else if (text.starts_with(U"\x1B[") || text.starts_with(U"\x1BO")) {
        last = text.find_first_not_of(U"0123456789;:<=>?", 2);
    }
    return last >= text.size() ? text.size() : last + 1;
}

} // namespace

std::string caseless(std::string_view text) {
    const std::string valid = encode(decode(text));
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> mapped(
        utf8proc_NFKC_Casefold(reinterpret_cast<const utf8proc_uint8_t*>(valid.c_str())),
        std::free);
    return mapped ? reinterpret_cast<const char*>(mapped.get()) : valid;
}

std::string as_meant(std::string_view line) {
    const std::u32string typed = decode(line);
    std::u32string meant;
    for (std::u32string_view rest = typed; !rest.empty();) {
        if (rest[0] == U'\b' || rest[0] == U'\x7F') {
            meant.resize(meant.empty() ? 0 : meant.size() - 1);
        } else if (rest[0] != U'\x1B') {
            meant += rest[0];
        }
        rest.remove_prefix(rest[0] == U'\x1B' ? escape_length(rest) : 1);
    }
    return encode(meant);
}

char32_t narrowed(char32_t character) {
    if (character >= U'！' && character <= U'～') {
        return character - U'！' + U'!';
    }
    switch (character) {
    case U'\u3000':
    case U'\u00A0':
    case U'\uFEFF': return U' ';
    case U'、': return U',';
    case U'×': return U'x';
    default: return character;
    }
}

std::string folded(std::string_view text) {
    std::u32string characters = decode(text);
    for (char32_t& character : characters) {
        character = narrowed(character);
        if (character >= U'A' && character <= U'Z') {
            character += U'a' - U'A';
        }
    }
    return std::string(trimmed(encode(characters)));
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
    return text.substr(0, text.find_last_not_of(spaces) + 1);
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> pieces;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of(separators), text.size());
        if (end > 0) {
            pieces.push_back(text.substr(0, end));
        }
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return pieces;
}

std::string nearest(std::string_view typed, const std::vector<std::string>& names) {
    const std::string word = folded(typed.substr(0, 64));
    const auto slips_from = [&](const std::string& name) { // Levenshtein's distance.
        std::vector<std::size_t> costs(word.size() + 1);
        std::iota(costs.begin(), costs.end(), 0);
        for (const char letter : name) {
            std::size_t diagonal = costs[0]++;
            for (std::size_t i = 1; i <= word.size(); ++i) {
                const std::size_t replaced = diagonal + (letter == word[i - 1] ? 0 : 1);
                diagonal = costs[i];
                costs[i] = std::min({replaced, costs[i] + 1, costs[i - 1] + 1});
            }
        }
        return costs.back();
    };
    return names.empty() ? "" : std::ranges::min(names, {}, slips_from);
}

bool is_letter_or_digit(char32_t character) {
    const utf8proc_category_t category =
        utf8proc_category(static_cast<utf8proc_int32_t>(character));
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO;
}

bool is_digits(std::string_view text) {
    return !text.empty() && std::ranges::all_of(text, [](char c) { return c >= '0' && c <= '9'; });
}

} // namespace mines::unicode
