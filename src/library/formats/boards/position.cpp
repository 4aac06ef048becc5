#include "mines/formats/position.hpp"

#include "grids.hpp"
#include "library/formats/limits.hpp"
#include "library/formats/lines.hpp"
#include "library/unicode/formatted.hpp"
#include "library/unicode/typed.hpp"
#include "metasweeper_board.hpp"
#include "mines/core/fault.hpp"

namespace mines::formats {
namespace {

std::optional<Level> level_in(std::string_view line, Shape shape) {
    const std::string header = cells_of(line);
    const auto parts = unicode::split(header, "x");
    if (parts.size() != 3 || !std::ranges::all_of(parts, unicode::is_digits)) {
        return std::nullopt;
    }
    const auto number = [&](int i) {
        return unicode::to_number<int>(parts[i]).value_or(std::numeric_limits<int>::max());
    };
    return Level{{number(0), number(1), shape}, number(2)};
}

/// Finds the "WIDTHxHEIGHTxMINES" line. Any lines above it are skipped as a title.
Level take_header(LineReader& lines, Shape shape) {
    while (!lines.at_end()) {
        const NumberedLine line = lines.take();
        if (const std::optional<Level> level = level_in(line.text, shape)) {
            at_line(line.number, [&] { check_level(*level); });
            return *level;
        }
    }
    throw Fault("file.no_header");
}

/// Spaces between cells are skipped, so a space that stands for a cell makes its row too short.
/// This reports the space as the cause.
std::vector<GridRow> take_position_rows(std::string_view text, LineReader& lines, Size size) {
    try {
        return take_rows(lines, size, "012345678hfo?mi.#");
    } catch (const Fault& fault) {
        for (int line = 1; line < fault.line && !text.empty(); ++line) {
            text.remove_prefix(std::min(text.find('\n'), text.size() - 1) + 1);
        }
        const std::string_view row = text.substr(0, text.find('\n'));
        const bool has_blank_cells =
            std::ssize(row) <= size.width && row.find(' ') != std::string_view::npos;
        if (has_blank_cells && fault.cause == "file.ragged_row") {
            throw Fault("file.blank_cell").at_line(fault.line);
        }
        throw;
    }
}

} // namespace

PlayerView read_position(std::string_view bytes, Shape shape) {
    const std::string text = plain_text(bytes);
    if (is_metasweeper_board(text)) {
        return view_of_metasweeper_board(text);
    }
    LineReader lines(text);
    const Level level = take_header(lines, shape);
    const std::vector<GridRow> rows = take_position_rows(text, lines, level.size);
    // A note may follow, but one more row means that the header is wrong.
    if (const std::string more = cells_of(lines.peek().text);
        std::ssize(more) == level.size.width &&
        more.find_first_not_of("012345678hf.#") == std::string::npos) {
        throw Fault("file.too_many_rows", level.size.height).at_line(lines.peek().number);
    }
    return view_in(rows, level);
}

std::string write_position(const Game& game) {
    const Level level = game.view().level();
    std::string text =
        unicode::formatted("{}x{}x{}\n", level.size.width, level.size.height, level.mines);
    level.size.for_each([&](Position at) {
        const Face face = game.face_at(at);
        if (face == Face::open) {
            text += static_cast<char>('0' + game.view().number_at(at));
        } else {
            text += face == Face::flag || face == Face::wrong_flag ? 'F' : 'H';
        }
        text.append(at.column + 1 == level.size.width ? 1 : 0, '\n');
    });
    return text;
}

} // namespace mines::formats
