#include "mines/formats/position.hpp"

#include "mines/core/fault.hpp"
#include "mines/formats/limits.hpp"
#include "mines/formats/lines.hpp"
#include "mines/unicode/typed.hpp"

#include <fmt/format.h>

namespace mines::formats {
namespace {

std::optional<Level> level_in(std::string_view line) {
    const std::string header = cells_of(line);
    const auto parts = unicode::split(header, "x");
    if (parts.size() != 3 || !std::ranges::all_of(parts, unicode::is_digits)) {
        return std::nullopt;
    }
    const auto number = [&](int i) {
        return unicode::to_number<int>(parts[i]).value_or(std::numeric_limits<int>::max());
    };
    return Level{{number(0), number(1)}, number(2)};
}

/// Whatever stands above it is a title.
Level take_header(Lines& lines) {
    while (!lines.at_end()) {
        const Line line = lines.take();
        if (const std::optional<Level> level = level_in(line.text)) {
            at_line(line.number, [&] { check_level(*level); });
            return *level;
        }
    }
    throw Fault("file.no_header");
}

} // namespace

PlayerView read_position(std::string_view bytes) {
    const std::string text = plain_text(bytes);
    Lines lines(text);
    const Level level = take_header(lines);
    const std::vector<std::string> rows = take_grid(lines, level.size, "012345678hfo?mi.");
    // A note may follow, but one more row means that the header is wrong.
    if (const std::string more = cells_of(lines.peek().text);
        std::ssize(more) == level.size.width &&
        more.find_first_not_of("012345678hf.") == std::string::npos) {
        throw Fault("file.too_many_rows", level.size.height).at_line(lines.peek().number);
    }
    PlayerView view(level);
    level.size.for_each([&](Position at) {
        if (const char cell = rows[at.row][at.column]; cell >= '0' && cell <= '8') {
            view.open(at, cell - '0');
        }
    });
    return view;
}

std::string write_position(const Game& game) {
    const Level level = game.view().level();
    std::string text = fmt::format("{}x{}x{}\n", level.size.width, level.size.height, level.mines);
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
