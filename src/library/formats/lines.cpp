#include "lines.hpp"

#include "library/unicode/typed.hpp"
#include "library/unicode/utf8.hpp"

namespace mines::formats {

NumberedLine LineReader::take() {
    const NumberedLine line = next_;
    advance();
    return line;
}

void LineReader::advance() {
    next_.text = {};
    while (next_.text.empty() && !rest_.empty()) {
        const std::size_t end = std::min(rest_.find('\n'), rest_.size() - 1);
        next_ = {unicode::trimmed(rest_.substr(0, end + 1)), next_.number + 1};
        rest_.remove_prefix(end + 1);
    }
}

std::string cells_of(std::string_view row) {
    std::string cells = unicode::folded(row);
    std::erase_if(cells, [](char c) { return c == ' ' || c == '\t' || c == ','; });
    constexpr std::string_view joined_dots = "…"; // Editors make this of three.
    for (std::size_t at = 0; (at = cells.find(joined_dots, at)) != std::string::npos;) {
        cells.replace(at, joined_dots.size(), "...");
    }
    return cells;
}

void check_row(const std::string& cells, int width, std::string_view symbols) {
    if (const std::size_t bad = cells.find_first_not_of(symbols); bad != std::string::npos) {
        throw Fault("file.bad_cell", cells.substr(bad, unicode::sequence_length(cells[bad])),
                    symbols);
    }
    if (std::ssize(cells) != width) {
        throw Fault("file.ragged_row", cells.size(), width);
    }
}

std::vector<std::string> take_grid(LineReader& lines, Size size, std::string_view symbols) {
    std::vector<std::string> rows;
    while (std::ssize(rows) < size.height) {
        const NumberedLine line = lines.take();
        if (line.text.empty()) {
            throw Fault("file.too_few_rows", rows.size(), size.height).at_line(line.number);
        }
        rows.push_back(cells_of(line.text));
        at_line(line.number, [&] { check_row(rows.back(), size.width, symbols); });
    }
    return rows;
}

} // namespace mines::formats
