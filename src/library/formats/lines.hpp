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

/// Hands out the lines of a plain text that are not blank.
class LineReader {
public:
    explicit LineReader(std::string_view text) : rest_(text) { advance(); }

    [[nodiscard]] bool at_end() const { return next_.text.empty(); }
    /// At the end, this is an empty line with the last line's number.
    [[nodiscard]] const NumberedLine& peek() const { return next_; }
    NumberedLine take();

private:
    void advance();

    std::string_view rest_;
    NumberedLine next_;
};

/// A row of a grid, in lower case and without whatever was typed between its cells.
[[nodiscard]] std::string cells_of(std::string_view row);

/// Throws unless `cells` is `width` of the `symbols`.
void check_row(const std::string& cells, int width, std::string_view symbols);

/// Takes and checks the rows of a grid whose size is known.
[[nodiscard]] std::vector<std::string> take_grid(LineReader& lines, Size size,
                                                 std::string_view symbols);

/// Gives what `work` gives, and adds the line to any fault.
template <class Work>
auto at_line(int number, Work work) {
    try {
        return work();
    } catch (const Fault& fault) {
        throw fault.at_line(number);
    }
}

} // namespace mines::formats
