#include "mines/formats/game_id.hpp"

#include "board_link.hpp"
#include "library/formats/limits.hpp"
#include "library/formats/lines.hpp"
#include "library/formats/square_only.hpp"
#include "library/unicode/formatted.hpp"
#include "library/unicode/typed.hpp"
#include "mines/core/fault.hpp"

#include <sha1.h>

namespace mines::formats {
namespace {

constexpr std::string_view hex_digits = "0123456789abcdef";

/// Takes the digits at the front, if there are any.
std::optional<int> take_number(std::string_view& text) {
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    text.remove_prefix(digits.size());
    return unicode::to_number<int>(digits);
}

bool take_sign(std::string_view& text, char sign) {
    const bool found = text.starts_with(sign);
    text.remove_prefix(found ? 1 : 0);
    return found;
}

std::optional<Size> take_size(std::string_view& text) {
    const std::optional<int> width = take_number(text);
    const std::optional<int> height = take_sign(text, 'x') ? take_number(text) : std::nullopt;
    return width && height ? std::optional(Size{*width, *height}) : std::nullopt;
}

void add_to_hash(SHA1_CTX& hash, std::string_view bytes) {
    SHA1Update(&hash, reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size());
}

/// Each half of the bitmap is hidden by a stream of hashes of the other.
void scramble_half(std::string& bitmap, Size size, bool first_half) {
    const std::size_t middle = bitmap.size() / 2;
    SHA1_CTX other;
    SHA1Init(&other);
    add_to_hash(other, first_half ? bitmap.substr(middle) : bitmap.substr(0, middle));
    const std::span<char> half =
        first_half ? std::span(bitmap).first(middle) : std::span(bitmap).subspan(middle);
    std::string stream;
    for (int counter = 0; stream.size() < half.size(); ++counter) {
        SHA1_CTX numbered = other;
        add_to_hash(numbered, std::to_string(counter));
        std::array<std::uint8_t, SHA1_DIGEST_LENGTH> digest{};
        SHA1Final(digest.data(), &numbered);
        stream.append(digest.begin(), digest.end());
    }
    std::ranges::transform(half, stream, half.begin(),
                           [](char a, char b) { return static_cast<char>(a ^ b); });
    bitmap.back() = static_cast<char>(bitmap.back() & 0xFF << (8 * bitmap.size() - size.area()));
}

std::size_t digits_for(Size size) {
    return (size.area() + 3) / 4;
}

std::string bitmap_in(std::string_view hex, Size size) {
    hex = hex.substr(0, hex.find_first_not_of(hex_digits)); // It may end a sentence.
    if (hex.size() != digits_for(size)) {
        throw Fault("id.bad_digits", size.width, size.height, digits_for(size), hex.size());
    }
    std::string bitmap(bitmap_length(size), '\0');
    for (std::size_t i = 0; i < hex.size(); ++i) {
        bitmap[i / 2] =
            static_cast<char>(bitmap[i / 2] | hex_digits.find(hex[i]) << (i % 2 == 0 ? 4 : 0));
    }
    return bitmap;
}

std::optional<Position> take_start(std::string_view& text, Size size) {
    if (text.substr(0, text.size() - 1).find(',') == std::string_view::npos) {
        return std::nullopt;
    }
    const int column = take_number(text).value_or(-1);
    const int row = take_sign(text, ',') ? take_number(text).value_or(-1) : -1;
    if (!take_sign(text, ',') || !size.contains({row, column})) {
        throw Fault("id.bad_start");
    }
    return Position{row, column};
}

/// The puzzle's web page has the ID after the '#' of its address, where ':' and ',' may be escaped.
std::string without_address(std::string text) {
    const std::size_t fragment = text.find('#');
    if (fragment == std::string::npos ||
        text.find("://") > std::min(fragment, text.find_first_of(" \t\n"))) {
        return text;
    }
    std::string id;
    for (std::size_t i = fragment + 1; i < text.size(); ++i) {
        const auto escaped =
            text[i] == '%'
                ? unicode::to_number<std::uint8_t>(std::string_view(text).substr(i + 1, 2), 16)
                : std::nullopt;
        id += escaped ? static_cast<char>(*escaped) : text[i];
        i += escaped ? 2 : 0;
    }
    return id;
}

} // namespace

bool looks_like_web_address(std::string_view text) {
    const std::string typed = unicode::folded(text.substr(0, 40));
    return typed.starts_with("http://") || typed.starts_with("https://") ||
           typed.starts_with("minesweeper.online/");
}

bool looks_like_game_id(std::string_view text) {
    if (is_board_link(unicode::folded(text.substr(0, 400)))) {
        return true;
    }
    const std::string typed = without_address(unicode::folded(text.substr(0, 400)));
    std::string_view rest = typed;
    if (!take_size(rest)) {
        return false;
    }
    const std::size_t end = rest.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789");
    return end != std::string_view::npos && (rest[end] == ':' || rest[end] == '#');
}

Recording read_game_id(std::string_view text) {
    const std::string whole = unicode::folded(plain_text(text));
    if (is_board_link(whole)) {
        return recording_of(read_board_link(whole));
    }
    if (looks_like_web_address(whole) && !looks_like_game_id(whole)) {
        throw Fault("id.link_without_board");
    }
    const std::string pasted = without_address(whole);
    std::string typed;
    for (const std::string_view word : unicode::split(pasted, " \t\n")) {
        if (!typed.empty() &&
            word.find_first_not_of("0123456789abcdefmu,.") != std::string_view::npos) {
            break; // A note follows.
        }
        typed += word;
    }
    std::string_view rest = typed;
    const std::optional<Size> size = take_size(rest);
    const std::optional<int> mines = take_sign(rest, 'n') ? take_number(rest) : std::nullopt;
    rest.remove_prefix(std::min(rest.find(':'), rest.size()));
    if (!size || !take_sign(rest, ':') || rest.starts_with('r')) {
        throw Fault("id.no_layout");
    }
    check_size(*size);
    const std::optional<Position> start = take_start(rest, *size);
    const bool masked = !take_sign(rest, 'u') && take_sign(rest, 'm');
    std::string bitmap = bitmap_in(rest, *size);
    if (masked) {
        scramble_half(bitmap, *size, false);
        scramble_half(bitmap, *size, true);
    }
    Layout layout = playable(from_bitmap(*size, bitmap));
    if (mines && mines != layout.level().mines) {
        throw Fault("file.wrong_mines", *mines, layout.level().mines);
    }
    if (start && layout.is_mine(*start)) {
        throw Fault("id.start_is_mine");
    }
    return recording_of(std::move(layout), start);
}

std::string game_id_of(const Recording& recording) {
    const Size size = recording.rules.level.size;
    require_squares(size.shape, "export.no_game_id");
    std::string id = unicode::formatted("{}x{}:", size.width, size.height);
    if (const auto start =
            recording.rules.start ? recording.rules.start : first_reveal(recording)) {
        id += unicode::formatted("{},{},", start->column, start->row);
    }
    std::string bitmap = recording.layout->bitmap();
    scramble_half(bitmap, size, true);
    scramble_half(bitmap, size, false);
    id += 'm';
    for (std::size_t i = 0; i < digits_for(size); ++i) {
        id += hex_digits[bitmap[i / 2] >> (i % 2 == 0 ? 4 : 0) & 0xF];
    }
    return id;
}

} // namespace mines::formats
