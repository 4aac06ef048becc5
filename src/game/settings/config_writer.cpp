#include "config.hpp"
#include "library/unicode/saved_text.hpp"
#include "library/unicode/typed.hpp"
#include "library/unicode/utf8.hpp"
#include "library/unicode/width.hpp"
#include "toml_file.hpp"

#include <sstream>

namespace mines::settings {
namespace {

using FileLines = std::vector<std::string>;

std::string in_quotes(const std::string& text) {
    const std::u32string characters = unicode::decode(text);
    // A terminal would obey some characters that TOML leaves as they are.
    const bool is_harmless = std::ranges::none_of(characters, unicode::is_control);
    std::ostringstream out;
    out << toml::toml_formatter(toml::value(unicode::encode(characters)),
                                is_harmless ? toml::format_flags::allow_unicode_strings
                                            : toml::format_flags::none);
    return out.str();
}

const toml::node* entry_named(const toml::table& table, std::string_view name) {
    for (const auto& [key, node] : table) {
        if (key_name(key) == name) {
            return &node;
        }
    }
    return nullptr;
}

const toml::table* keys_table(const toml::table& file) {
    const toml::node* const keys = entry_named(file, "keys");
    return keys == nullptr ? nullptr : keys->as_table();
}

const toml::node* entry_for(const toml::table& file, const Assignment& assignment) {
    const toml::table* const table = assignment.is_key ? keys_table(file) : &file;
    return table == nullptr ? nullptr : entry_named(*table, assignment.name);
}

/// TOML counts columns in characters, from 1.
std::size_t offset_of(const std::string& line, toml::source_position place) {
    std::size_t offset = 0;
    for (toml::source_index column = 1; column < place.column && offset < line.size(); ++column) {
        offset += unicode::sequence_length(line[offset]);
    }
    return std::min(offset, line.size());
}

/// Returns the offset of the line's comment, or the line's length if it has none.
std::size_t comment_in(const std::string& line) {
    char quote = 0;
    for (std::size_t i = 0; i < line.size(); ++i) {
        if (quote == 0 && line[i] == '#') {
            return i;
        }
        if (quote == '"' && line[i] == '\\') {
            ++i;
        } else if (line[i] == quote || (quote == 0 && (line[i] == '"' || line[i] == '\''))) {
            quote = quote == 0 ? line[i] : '\0';
        }
    }
    return line.size();
}

/// A value of several lines becomes one, and its comments move above it.
void replace_value(FileLines& lines, const toml::source_region& region, const std::string& value) {
    const auto first = lines.begin() + region.begin.line - 1;
    const auto last = lines.begin() + region.end.line - 1;
    *last = first->substr(0, offset_of(*first, region.begin)) + value +
            last->substr(offset_of(*last, region.end));
    std::for_each(first, last, [](std::string& line) { line.erase(0, comment_in(line)); });
    lines.erase(std::remove(first, last, ""), last);
}

/// Finds a line that sets `name` but is not valid TOML. Once mended, it would clash with a new one.
std::string* broken_line_for(FileLines& lines, const std::vector<Fault>& mistakes,
                             const std::string& name) {
    for (const Fault& mistake : mistakes) {
        std::string* const line = mistake.line > 0 ? &lines[mistake.line - 1] : nullptr;
        if (line != nullptr && unicode::folded(line->substr(0, line->find('='))) == name) {
            return line;
        }
    }
    return nullptr;
}

/// Inserts the line above the first table, and above the comments that lead up to that table.
void add_at_top(FileLines& lines, const std::string& line) {
    const auto starts_with = [](char sign) {
        return [sign](const std::string& text) { return unicode::trimmed(text).starts_with(sign); };
    };
    auto place = std::ranges::find_if(lines, starts_with('['));
    const bool has_table = place != lines.end();
    while (has_table && place != lines.begin() && starts_with('#')(place[-1])) {
        --place;
    }
    while (place != lines.begin() && unicode::trimmed(place[-1]).empty()) {
        --place;
    }
    lines.insert(place, line);
}

void add_key(FileLines& lines, const toml::table* keys, const std::string& line) {
    if (keys == nullptr) {
        lines.insert(lines.end(), lines.empty() ? 0 : 1, "");
        lines.insert(lines.end(), {"[keys]", line});
        return;
    }
    const toml::source_region& region = keys->source();
    std::string& start = lines[region.begin.line - 1];
    if (keys->is_inline()) {
        start.insert(offset_of(start, region.begin) + 1, ' ' + line + (keys->empty() ? "" : ","));
    } else if (unicode::trimmed(start).starts_with('[')) {
        lines.insert(lines.begin() + region.begin.line, line);
    } else {
        add_at_top(lines, "keys." + line);
    }
}

} // namespace

Assignment assignment_of(const Settings& settings, const SettingInfo& setting) {
    const std::string value = setting.get(settings);
    const bool is_bare = setting.has_switch() && (value == "false" || value == "true");
    return {false, std::string(setting.name), is_bare ? value : in_quotes(value)};
}

Assignment assignment_of(const Settings& settings, const ActionInfo& action) {
    std::string list;
    for (const canvas::Key key : settings.keys.keys_of(action.action)) {
        list.append(list.empty() ? "" : ", ") += in_quotes(name_of(key));
    }
    return {true, std::string(action.name), '[' + list + ']'};
}

std::string with_assignment(std::string_view bytes, const Assignment& assignment) {
    std::vector<Fault> before;
    const toml::table file = read_toml(bytes, before);
    FileLines lines = lines_of(unicode::plain_text(bytes));
    const toml::node* const entry = entry_for(file, assignment);
    if (entry != nullptr && !entry->is_table()) {
        replace_value(lines, entry->source(), assignment.value);
    } else if (std::string* const line = broken_line_for(lines, before, assignment.name)) {
        const std::string comment = line->substr(comment_in(*line));
        *line = assignment.line() + (comment.empty() ? "" : ' ' + comment);
    } else if (assignment.is_key) {
        add_key(lines, keys_table(file), assignment.line());
    } else {
        add_at_top(lines, assignment.line());
    }
    const std::string text = text_of(lines, lines.size());

    std::vector<Fault> after;
    if (entry_for(read_toml(text, after), assignment) == nullptr || after.size() > before.size()) {
        throw Fault("config.cannot_edit");
    }
    return unicode::saved_like(bytes, text);
}

} // namespace mines::settings
