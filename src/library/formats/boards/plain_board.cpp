#include "mines/formats/plain_board.hpp"

#include "blank_cells.hpp"
#include "grids.hpp"
#include "library/formats/limits.hpp"
#include "library/formats/lines.hpp"
#include "library/unicode/typed.hpp"
#include "library/unicode/utf8.hpp"

namespace mines::formats {
namespace {

constexpr std::string_view board_symbols = "*x.012345678";

bool is_clean(const GridRow& row) {
    return row.cells.find_first_not_of(board_symbols) == std::string::npos;
}

using BoardRows = std::span<const GridRow>;

std::vector<GridRow> all_rows(std::string_view text) {
    std::vector<GridRow> rows;
    for (LineReader lines(text); !lines.at_end();) {
        const NumberedLine line = lines.take();
        if (std::string cells = cells_of(line.text); !cells.empty()) {
            rows.push_back({std::move(cells), line.number});
        }
        if (std::ssize(rows) > 2 * std::ptrdiff_t{longest_side}) {
            throw Fault("file.too_many_rows", longest_side).at_line(line.number);
        }
    }
    return rows;
}

/// True for cells that are written with other signs than ours, as "*oo*" or "*··" is. A title has
/// words or figures, and a rule has no dots and is not as wide as a row.
bool has_only_signs(std::u32string_view characters, bool is_far_in_width) {
    constexpr std::u32string_view dots = U".·•∙⋅。‥⋯";
    const auto has = [&](std::u32string_view signs) {
        return characters.find_first_of(signs) != std::string::npos;
    };
    const bool has_words = std::ranges::any_of(characters, [](char32_t c) {
        return unicode::is_letter_or_digit(c) && c != U'x' && c != U'o' && c != U'0';
    });
    return !has_words && (has(dots) || (!is_far_in_width && has(U"*xo0")));
}

/// A row with a slip in it must not vanish as a title. It is told from one by being made of signs,
/// or nearly all of what a row like `model` is made of. A rule of stars is a title too.
bool is_title(const GridRow& row, const std::string& model) {
    if (is_clean(row) && row.cells.size() == model.size()) {
        return false;
    }
    const std::u32string_view usual =
        model.find('.') != std::string::npos ? U"*x." : U"*x.012345678";
    const std::u32string characters = unicode::decode(row.cells);
    const auto like_cells = std::ranges::count_if(
        characters, [&](char32_t c) { return usual.find(c) != std::string::npos; });
    const bool is_far_in_width = std::abs(std::ssize(characters) - std::ssize(model)) > 1;
    return !has_only_signs(characters, is_far_in_width) &&
           (4 * like_cells < 3 * std::ssize(characters) ||
            (is_far_in_width && row.cells.find_first_of(".0") == std::string::npos));
}

Layout layout_of(BoardRows rows, Shape shape) {
    for (const GridRow& row : rows) {
        at_line(row.line, [&] {
            check_row(row.cells, static_cast<int>(rows.front().cells.size()), board_symbols);
        });
    }
    return layout_in(rows, shape);
}

/// Programming contests put the rows and columns above a board, as in "3 4", and end the file with
/// "0 0". Both lines could pass for rows, so they are taken off where they fit the rows between.
void drop_contest_lines(std::string_view text, std::vector<GridRow>& rows) {
    if (rows.size() < 3 || rows.back().cells != "00") {
        return;
    }
    const std::vector<std::string_view> numbers =
        unicode::split(LineReader(text).peek().text, " \t,");
    if (numbers.size() != 2 || !std::ranges::all_of(numbers, unicode::is_digits)) {
        return;
    }
    const std::array size{unicode::to_number<std::size_t>(numbers[0]).value_or(0),
                          unicode::to_number<std::size_t>(numbers[1]).value_or(0)};
    const std::size_t width = rows[1].cells.size();
    if (std::ranges::is_permutation(size, std::array{rows.size() - 2, width})) {
        rows = {rows.begin() + 1, rows.end() - 1};
    } else if (width != 2) {
        throw Fault("file.wrong_size_line").at_line(rows.front().line);
    }
}

} // namespace

Layout read_plain_board(std::string_view bytes, Shape shape) {
    const std::string text = plain_text(bytes);
    std::vector<GridRow> all = all_rows(text);
    drop_contest_lines(text, all);
    const auto last = std::find_if(all.rbegin(), all.rend(), is_clean);
    if (last == all.rend()) {
        throw Fault("file.no_board");
    }
    refuse_blank_cells(
        text, BoardRows(std::find_if_not(last, all.rend(), is_clean).base(), last.base()), shape);
    const BoardRows rows(std::ranges::find_if_not(
                             all, [&](const GridRow& row) { return is_title(row, last->cells); }),
                         all.end());
    try {
        return layout_of(rows, shape);
    } catch (const Fault& fault) {
        // A title such as "3x3" can pass for a row until its digits are checked.
        const bool may_be_title = rows.size() > 1 && fault.line == rows.front().line &&
                                  is_clean(rows.front()) &&
                                  rows.front().cells.find_first_of(".*") == std::string::npos &&
                                  last->cells.find('.') != std::string::npos;
        if (!may_be_title) {
            throw;
        }
    }
    return layout_of(rows.subspan(1), shape);
}

std::string write_plain_board(const Layout& layout) {
    std::string text;
    for (const std::string& row : layout.rows()) {
        text.append(row) += '\n';
    }
    return text;
}

} // namespace mines::formats
