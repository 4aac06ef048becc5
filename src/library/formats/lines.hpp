#pragma once

#include "library/unicode/saved_text.hpp"
#include "mines/core/fault.hpp"
#include "mines/core/grid.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace mines::formats {

using unicode::plain_text;

struct NumberedLine {
    std::string_view text; ///< Trimmed, and never empty.
    int number = 0;
};

/// Reads a text line by line, skipping blank lines.
class LineReader {
public:
    explicit LineReader(std::string_view text) : rest_(text) { advance(); }

    [[nodiscard]] bool at_end() const { return next_.text.empty(); }
    /// Returns the next line without taking it. At the end it is empty, with the last line number.
    [[nodiscard]] const NumberedLine& peek() const { return next_; }
    NumberedLine take();

private:
    void advance();

    std::string_view rest_;
    NumberedLine next_;
};

/// Returns a row's cells in lower case, without the spaces, tabs or commas between them.
[[nodiscard]] std::string cells_of(std::string_view row);

/// Throws a Fault unless `cells` has exactly `width` characters, all from `symbols`.
void check_row(const std::string& cells, int width, std::string_view symbols);

/// Takes and checks the rows of a grid whose size is known.
[[nodiscard]] std::vector<std::string> take_grid(LineReader& lines, Size size,
                                                 std::string_view symbols);

/// Runs `work`, and adds the line number to any Fault that it throws.
template <class Work>
auto at_line(int number, Work work) {
    try {
        return work();
    } catch (const Fault& fault) {
        throw fault.at_line(number);
    }
}

} // namespace mines::formats
