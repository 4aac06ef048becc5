#include "board_link.hpp"

#include "library/formats/limits.hpp"
#include "library/unicode/typed.hpp"
#include "mines/core/fault.hpp"

namespace mines::formats {
namespace {

/// What follows "b=" or "m=", as far as it is made of letters and digits. Empty if there is none.
std::string_view parameter_in(std::string_view link, std::string_view start) {
    for (std::string_view part :
         unicode::split(link.substr(0, link.find_first_of(" \t\n")), "?&#")) {
        if (part.starts_with(start)) {
            part.remove_prefix(start.size());
            return part.substr(0, part.find_first_not_of("0123456789abcdefghijklmnopqrstuvwxyz"));
        }
    }
    return "";
}

/// 1, 2 and 3 are the three levels. Otherwise the first half of the digits is the width.
Size size_in_link(std::string_view digits) {
    constexpr std::array levels{beginner, intermediate, expert};
    if (digits == "1" || digits == "2" || digits == "3") {
        return levels[digits[0] - '1'].size;
    }
    const std::size_t half = digits.size() / 2;
    return {unicode::to_number<int>(digits.substr(0, half)).value_or(0),
            unicode::to_number<int>(digits.substr(half)).value_or(0)};
}

} // namespace

bool is_board_link(std::string_view text) {
    return unicode::is_digits(parameter_in(text, "b=")) && !parameter_in(text, "m=").empty();
}

/// Each digit is of base 32, and holds five cells with the first in its highest bit.
Layout read_board_link(std::string_view text) {
    constexpr int cells_in_digit = 5;
    const Size size = size_in_link(parameter_in(text, "b="));
    check_size(size);
    const std::string_view digits = parameter_in(text, "m=");
    const int wanted = (size.area() + cells_in_digit - 1) / cells_in_digit;
    if (std::ssize(digits) != wanted || digits.find_first_of("wxyz") != std::string_view::npos) {
        throw Fault("id.bad_link", size.width, size.height, wanted);
    }
    MineMap mines(size);
    size.for_each([&](Position at) {
        const int cell = size.index_of(at);
        const int digit = *unicode::to_number<int>(digits.substr(cell / cells_in_digit, 1), 32);
        mines[at] = digit >> (cells_in_digit - 1 - cell % cells_in_digit) & 1;
    });
    return playable(mines);
}

} // namespace mines::formats
