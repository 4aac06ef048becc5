#include "toml_file.hpp"

#include "library/unicode/saved_text.hpp"
#include "library/unicode/typed.hpp"
#include "library/unicode/utf8.hpp"
#include "library/unicode/width.hpp"

#include <algorithm>

namespace mines::settings {
namespace {

constexpr int most_broken_lines = 20;
constexpr std::size_t longest_statement = 50; // In lines.

bool is_toml(const std::string& text) {
    try {
        return toml::parse(text).is_table();
    } catch (const toml::parse_error&) {
        return false;
    }
}

} // namespace

toml::table read_toml(std::string_view bytes, std::vector<Fault>& mistakes) {
    // Encoding it again replaces the bytes of a comment that was saved in some other code page.
    std::vector<std::string> lines =
        lines_of(unicode::encode(unicode::decode(unicode::plain_text(bytes))));
    for (int attempt = 0; attempt < most_broken_lines; ++attempt) {
        try {
            return toml::parse(text_of(lines, lines.size()));
        } catch (const toml::parse_error& error) {
            // An unclosed list is noticed only further down, so look back for where it began.
            const std::size_t noticed =
                std::clamp<std::size_t>(error.source().begin.line, 1, lines.size()) - 1;
            std::size_t broken = noticed;
            while (broken > 0 && noticed - broken < longest_statement &&
                   !is_toml(text_of(lines, broken))) {
                --broken;
            }
            mistakes.push_back(Fault("config.not_toml",
                                     unicode::shortened(unicode::trimmed(lines[broken]), 40),
                                     error.description())
                                   .at_line(static_cast<int>(broken) + 1));
            lines[broken].clear();
        }
    }
    mistakes.emplace_back("config.hopeless");
    return {};
}

std::string key_name(const toml::key& key) {
    std::string name = unicode::folded(key.str());
    std::ranges::replace(name, '-', '_');
    return name;
}

int line_of(const toml::key& key) {
    return static_cast<int>(key.source().begin.line);
}

Fault unknown_name(const toml::key& key, const std::vector<std::string>& names) {
    return Fault("config.unknown_name", unicode::shortened(key.str(), 40),
                 unicode::nearest(key.str(), names))
        .at_line(line_of(key));
}

std::vector<std::string> lines_of(std::string_view text) {
    std::vector<std::string> lines;
    while (!text.empty()) {
        lines.emplace_back(text.substr(0, text.find('\n')));
        text.remove_prefix(std::min(lines.back().size() + 1, text.size()));
    }
    return lines;
}

std::string text_of(const std::vector<std::string>& lines, std::size_t count) {
    std::string text;
    for (std::size_t i = 0; i < count; ++i) {
        text.append(lines[i]) += '\n';
    }
    return text;
}

} // namespace mines::settings
