#include "metasweeper_board.hpp"

#include "grids.hpp"
#include "library/formats/limits.hpp"
#include "library/formats/lines.hpp"
#include "library/unicode/typed.hpp"
#include "library/unicode/utf8.hpp"
#include "library/unicode/width.hpp"

#include <map>

namespace mines::formats {
namespace {

constexpr std::string_view layout_heading = "[real]";
constexpr std::string_view view_heading = "[view]";
constexpr std::string_view view_symbols = "012345678uf?#@x*";

struct BoardFile {
    Level level;
    std::vector<GridRow> layout; // Either grid may be absent.
    std::vector<GridRow> view;
};

/// One ASCII character for each cell of either rendering.
std::string without_emoji(std::string_view text) {
    constexpr std::u32string_view emoji = U"\u2B1C\U0001F6A9\u2753\u274C\U0001F4A3\U0001F4A5";
    constexpr std::u32string_view plain = U"UF?#*X";
    std::u32string characters = unicode::decode(text);
    std::erase_if(characters, [](char32_t c) { return c == U'\uFE0F' || c == U'\u20E3'; });
    for (char32_t& character : characters) {
        const std::size_t known = emoji.find(character);
        character = known == std::string_view::npos ? character : plain[known];
    }
    return unicode::encode(characters);
}

std::string heading_of(const NumberedLine& line) {
    return line.text.starts_with('[') ? cells_of(line.text.substr(0, 20)) : "";
}

bool is_heading(const NumberedLine& line) {
    return heading_of(line) == layout_heading || heading_of(line) == view_heading;
}

Level take_board_level(LineReader& lines) {
    std::map<std::string, std::optional<int>> numbers{{"rows", {}}, {"columns", {}}, {"mines", {}}};
    while (!lines.at_end() && !is_heading(lines.peek())) {
        const NumberedLine line = lines.take();
        const std::size_t colon = line.text.find(':');
        const auto number =
            numbers.find(unicode::folded(line.text.substr(0, std::min<std::size_t>(colon, 20))));
        if (colon != std::string_view::npos && number != numbers.end()) {
            const std::string value = unicode::folded(line.text.substr(colon + 1, 200));
            number->second = unicode::to_number<int>(value);
            if (!number->second) {
                throw Fault("file.bad_number", number->first, unicode::shortened(value, 20))
                    .at_line(line.number);
            }
        }
    }
    return at_line(lines.peek().number, [&] {
        for (const auto& [key, number] : numbers) {
            if (!number) {
                throw Fault("file.no_key", key);
            }
        }
        const Level level{{*numbers["columns"], *numbers["rows"]}, *numbers["mines"]};
        check_level(level);
        return level;
    });
}

BoardFile read_board_file(std::string_view original) {
    const std::string text = without_emoji(original);
    LineReader lines(text);
    BoardFile file{take_board_level(lines)};
    while (!lines.at_end()) {
        const NumberedLine line = lines.take();
        if (heading_of(line) == layout_heading) {
            file.layout = take_rows(lines, file.level.size, "*012345678");
        } else if (heading_of(line) == view_heading) {
            file.view = take_rows(lines, file.level.size, view_symbols);
        } else if (const std::string cells = cells_of(line.text);
                   std::ssize(cells) == file.level.size.width &&
                   cells.find_first_not_of(view_symbols) == std::string::npos) {
            throw Fault("file.too_many_rows", file.level.size.height).at_line(line.number);
        }
    }
    if (file.layout.empty() && file.view.empty()) {
        throw Fault("file.no_grid").at_line(lines.peek().number);
    }
    return file;
}

} // namespace

bool is_metasweeper_board(std::string_view text) {
    for (LineReader lines(text); !lines.at_end();) {
        const NumberedLine line = lines.take();
        if (is_heading(line) || line.text.starts_with("# MINESWEEPER-BOARD")) {
            return true;
        }
    }
    return false;
}

Layout layout_of_metasweeper_board(std::string_view text) {
    const BoardFile file = read_board_file(text);
    if (file.layout.empty()) {
        throw Fault("file.only_a_view");
    }
    Layout layout = layout_in(file.layout, Shape::square);
    if (layout.level() != file.level) {
        throw Fault("file.wrong_mines", file.level.mines, layout.level().mines)
            .at_line(file.layout.front().line);
    }
    return layout;
}

PlayerView view_of_metasweeper_board(std::string_view text) {
    const BoardFile file = read_board_file(text);
    if (file.view.empty()) {
        throw Fault("file.only_a_layout");
    }
    return view_in(file.view, file.level);
}

} // namespace mines::formats
