#include "speech.hpp"

#include "library/unicode/typed.hpp"

#include <algorithm>

namespace mines::words {
namespace {

constexpr std::string_view digits = "0123456789";

/// A Chinese voice skips the point, and would read the digits after it as one number.
std::string decimal_as_said(const Words& words, std::string_view whole, std::string_view part) {
    return std::string(
        unicode::trimmed(words("speech.decimal", whole, part.substr(0, 1), part.substr(1))));
}

std::string time_as_said(const Words& words, std::span<const std::string_view> parts,
                         std::string_view hundredths) {
    constexpr std::array units{"speech.hours", "speech.minutes", "speech.seconds"};
    std::vector<std::string> said;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const char* const unit = units.at(units.size() - parts.size() + i);
        const int count = unicode::to_number<int>(parts[i]).value_or(0);
        const bool is_last = i + 1 == parts.size();
        if (is_last && !hundredths.empty()) {
            said.push_back(words(unit, decimal_as_said(words, std::to_string(count), hundredths)));
        } else if (count > 0 || (is_last && said.empty())) {
            said.push_back(words.count(unit, count));
        }
    }
    return joined(said, " ");
}

/// It begins and ends with a digit. An address is left as it is.
std::string figure_as_said(const Words& words, std::string_view figure) {
    const std::vector<std::string_view> numbers = unicode::split(figure, ":.-x/");
    std::string signs(figure);
    std::erase_if(signs, [](char sign) { return digits.find(sign) != std::string_view::npos; });
    const auto is_short = [&](std::size_t most) {
        return std::ranges::all_of(numbers, [&](auto number) { return number.size() <= most; });
    };
    if (numbers.size() != signs.size() + 1) {
        return std::string(figure);
    }
    if ((signs == ":" || signs == "::") && is_short(2)) {
        return time_as_said(words, numbers, "");
    }
    if ((signs == ":." || signs == "::.") && is_short(2)) {
        return time_as_said(words, std::span(numbers).first(numbers.size() - 1), numbers.back());
    }
    if (signs == ".") {
        return decimal_as_said(words, numbers[0], numbers[1]);
    }
    if (signs == "--" && numbers[0].size() == 4) {
        const std::string months = words("speech.months");
        const auto names = unicode::split(months, "|");
        const auto month = unicode::to_number<std::size_t>(numbers[1]).value_or(0) - 1;
        return month < names.size() ? words("speech.date", numbers[0], names[month],
                                            unicode::to_number<int>(numbers[2]).value_or(0))
                                    : std::string(figure);
    }
    if (signs == "x/") {
        return words("speech.level", numbers[0], numbers[1],
                     words.count("proof.mines", unicode::to_number<int>(numbers[2]).value_or(0)));
    }
    std::string said(figure);
    std::ranges::replace(said, '-', is_short(1) ? ' ' : '-');
    return said;
}

/// Each language lists the words that synthesisers misread, as "written>said|written>said".
std::string with_words_swapped(const Words& words, std::string text) {
    const std::string swaps = words("speech.swaps");
    for (const std::string_view swap : unicode::split(swaps, "|")) {
        const std::vector<std::string_view> sides = unicode::split(swap, ">");
        for (std::size_t at = 0; (at = text.find(sides.at(0), at)) != std::string::npos;) {
            text.replace(at, sides[0].size(), sides.at(1));
        }
    }
    // The gap that lines the help up makes no pause.
    if (const std::size_t gap = text.find("  "); gap != std::string::npos && gap > 0) {
        text.replace(gap, text.find_first_not_of(' ', gap) - gap, ": ");
    }
    return text;
}

} // namespace

std::string spelled_as_said(const Words& words, std::string_view text) {
    std::string said;
    for (std::size_t start = 0; (start = text.find_first_of(digits)) != std::string_view::npos;) {
        const std::size_t end =
            text.find_last_of(digits, text.find_first_not_of("0123456789:.-x/", start) - 1) + 1;
        // Within a code or an address, digits follow a letter or a colon.
        const bool is_within = start > 0 && (text[start - 1] == ':' ||
                                             (text[start - 1] >= 'a' && text[start - 1] <= 'z'));
        const std::string_view figure = text.substr(start, end - start);
        std::string spelled = is_within ? std::string(figure) : figure_as_said(words, figure);
        said.append(text.substr(0, start));
        text.remove_prefix(end);
        if (!is_within && text.starts_with('%')) {
            spelled = words("speech.percent", spelled);
            text.remove_prefix(1);
        } else if (text.starts_with(" s") && (text.size() == 2 || text[2] < 'a')) {
            spelled = words(figure == "1" ? "speech.seconds_one" : "speech.seconds", spelled);
            text.remove_prefix(2);
        }
        said += spelled;
    }
    return with_words_swapped(words, said.append(text));
}

} // namespace mines::words
