#include "blank_cells.hpp"

#include "library/unicode/typed.hpp"
#include "library/unicode/utf8.hpp"

#include <map>

namespace mines::formats {
namespace {

/// A run of spaces, tabs or commas in a row, or of blank lines between rows.
struct Gap {
    enum class Place : std::uint8_t { before_row, between_cells, after_row, between_rows };
    Place place;
    std::size_t length;
    bool touches_mine;
    int line;
};

void add_gaps_in(std::string_view row, int line, std::vector<Gap>& gaps) {
    Gap gap{Gap::Place::before_row, 0, false, line};
    for (const char32_t typed : unicode::decode(row)) {
        const char32_t sign = unicode::narrowed(typed);
        if (sign == U' ' || sign == U'\t' || sign == U',') {
            ++gap.length;
            continue;
        }
        const bool is_mine = sign < U'0' || sign > U'9';
        gap.touches_mine |= is_mine;
        gaps.push_back(gap);
        gap = {Gap::Place::between_cells, 0, is_mine, line};
    }
    gap.place = Gap::Place::after_row;
    gaps.push_back(gap);
}

std::vector<Gap> gaps_in(std::string_view text, std::span<const GridRow> rows) {
    std::vector<Gap> gaps;
    const auto has_mine = [](const GridRow& row) {
        return row.cells.find_first_of("*x") != std::string::npos;
    };
    auto next = rows.begin();
    for (int line = 1; !text.empty() && line <= rows.back().line + 1; ++line) {
        const std::string_view raw = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(raw.size() + 1, text.size()));
        if (next != rows.end() && next->line == line) {
            add_gaps_in(raw, next++->line, gaps);
            continue;
        }
        // Outside the grid, a line can be a row of zeros only if it has a space for each cell.
        const bool is_inside = next != rows.begin() && next != rows.end();
        const bool is_beside = line + 1 == rows.front().line || next == rows.end();
        if (is_inside ||
            (is_beside && raw.size() >= rows.front().cells.size() && cells_of(raw).empty())) {
            gaps.push_back({Gap::Place::between_rows, 1,
                            (next != rows.end() && has_mine(*next)) ||
                                (next != rows.begin() && has_mine(next[-1])),
                            line});
        }
    }
    return gaps;
}

} // namespace

/// No mine touches a 0, so a gap beside a mine is only spacing. A longer one must hold a cell.
void refuse_blank_cells(std::string_view text, std::span<const GridRow> rows, Shape shape) {
    if (std::ranges::any_of(rows, [](const GridRow& row) {
            return row.cells.find_first_of(".0") != std::string::npos;
        })) {
        return;
    }
    const std::vector<Gap> gaps = gaps_in(text, rows);
    const bool has_numbers = std::ranges::any_of(rows, [](const GridRow& row) {
        return row.cells.find_first_not_of("*x") != std::string::npos;
    });
    std::map<Gap::Place, std::size_t> spacing;
    for (const Gap& gap : gaps) {
        // A grid of nothing but mines has spaces for its numbers too.
        spacing[gap.place] =
            std::max(spacing[gap.place], gap.touches_mine && has_numbers ? gap.length : 0);
    }
    spacing[Gap::Place::before_row] += shape == Shape::hex ? 1 : 0; // Every other row is indented.
    for (const Gap& gap : gaps) {
        if (gap.length > spacing[gap.place]) {
            throw Fault("file.blank_cell").at_line(gap.line);
        }
    }
}

} // namespace mines::formats
