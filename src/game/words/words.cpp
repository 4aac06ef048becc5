#include "words.hpp"

#include "library/unicode/formatted.hpp"
#include "library/unicode/typed.hpp"
#include "library/unicode/width.hpp"

#include <fmt/args.h>

#include <algorithm>
#include <array>
#include <cassert>
#include <optional>
#include <ranges>

namespace mines::words {
namespace {

constexpr auto language_files = std::to_array<std::pair<std::string_view, std::string_view>>({
#include "languages.inc"
});

std::string_view file_of(std::string_view language) {
    for (const auto& [code, content] : language_files) {
        if (code == language) {
            return content;
        }
    }
    return {};
}

/// The build sorts a file's lines, so a binary search finds one, and starting up needs no index.
std::optional<std::string_view> sentence_in(std::string_view file, std::string_view key) {
    const std::string start = '\n' + std::string(key) + " = ";
    const auto from_next_line = [&](std::size_t at) {
        return file.substr(std::min(file.find('\n', at), file.size()));
    };
    const std::size_t at = *std::ranges::partition_point(
        std::views::iota(std::size_t{0}, file.size()), [&](std::size_t place) {
            const std::string_view rest = from_next_line(place);
            return !rest.empty() && rest < start;
        });
    if (const std::string_view rest = from_next_line(at); rest.starts_with(start)) {
        return rest.substr(start.size(), rest.find('\n', 1) - start.size());
    }
    return std::nullopt;
}

/// Rewrites a sentence for a synthesiser, before any detail is put into it. Each language lists the
/// words that are misread, as "written>said|written>said".
std::string for_speech(std::string_view sentence, std::string_view swaps) {
    std::string text(sentence);
    for (const std::string_view swap : unicode::split(swaps, "|")) {
        const std::vector<std::string_view> sides = unicode::split(swap, ">");
        for (std::size_t at = 0; (at = text.find(sides.at(0), at)) != std::string::npos;) {
            text.replace(at, sides[0].size(), sides.at(1));
        }
    }
    // The gap that lines the help up would make no pause.
    if (const std::size_t gap = text.find("  "); gap != std::string::npos && gap > 0) {
        text.replace(gap, text.find_first_not_of(' ', gap) - gap, ": ");
    }
    return text;
}

} // namespace

std::vector<std::string> languages() {
    std::vector<std::string> codes;
    codes.reserve(language_files.size());
    for (const auto& file : language_files) {
        codes.emplace_back(file.first);
    }
    return codes;
}

Words::Words(std::string_view language, bool is_spoken, int columns)
    : language_(file_of(language).empty() ? "en" : language), is_spoken_(is_spoken),
      columns_(columns > 0 && !is_spoken ? columns : any_width), file_(file_of(language_)) {}

bool Words::has(std::string_view key) const {
    return sentence_in(file_, key).has_value();
}

std::string Words::count(std::string_view key, long long number) const {
    return (*this)(std::string(key) + (number == 1 ? "_one" : ""), number);
}

std::string Words::list(std::span<const std::string> parts) const {
    return joined(parts, (*this)("place.list", "", ""));
}

std::string Words::sentences(std::span<const std::string> parts) const {
    std::vector<std::string> capitalised(parts.begin(), parts.end());
    for (std::string& part : capitalised) {
        if (!part.empty() && part[0] >= 'a' && part[0] <= 'z') {
            part[0] = static_cast<char>(part[0] - 'a' + 'A');
        }
    }
    return joined(capitalised, (*this)("place.sentences", "", ""));
}

std::string Words::fitted(std::string_view paragraph, int indent) const {
    const std::string margin(indent, ' ');
    return margin + joined(unicode::wrapped(paragraph, columns_ - indent), '\n' + margin);
}

std::string Words::explain(const Fault& fault) const {
    std::string cause = fill(fault.cause, fault.details);
    if (fault.byte) {
        return (*this)("place.byte", fault.file, *fault.byte, cause);
    }
    if (fault.line > 0) {
        return (*this)("place.line", fault.file, fault.line, cause);
    }
    return fault.file.empty() ? cause : (*this)("place.file", fault.file, cause);
}

std::string Words::fill(std::string_view key, std::span<const std::string> details) const {
    auto sentence = is_spoken_ ? sentence_in(file_, "spoken." + std::string(key)) : std::nullopt;
    sentence = sentence ? sentence : sentence_in(file_, key);
    assert(sentence);
    if (!sentence) {
        return std::string(key);
    }
    fmt::dynamic_format_arg_store<fmt::format_context> arguments;
    for (const std::string& detail : details) {
        arguments.push_back(unicode::printable(detail));
    }
    return is_spoken_
               ? unicode::formatted_from(
                     for_speech(*sentence, sentence_in(file_, "speech.swaps").value()), arguments)
               : unicode::formatted_from(*sentence, arguments);
}

std::string joined(std::span<const std::string> parts, std::string_view separator) {
    std::string text;
    for (const std::string& part : parts) {
        if (!part.empty()) {
            text.append(text.empty() ? "" : separator).append(part);
        }
    }
    return text;
}

} // namespace mines::words
