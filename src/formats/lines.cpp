#include "mines/formats/lines.hpp"

#include "mines/unicode/typed.hpp"
#include "mines/unicode/utf8.hpp"

namespace mines::formats {
namespace {

std::string from_utf16(std::string_view bytes, bool big_endian) {
    const auto unit_at = [&](std::size_t i) {
        const auto high = static_cast<unsigned char>(bytes[big_endian ? i : i + 1]);
        const auto low = static_cast<unsigned char>(bytes[big_endian ? i + 1 : i]);
        return static_cast<char32_t>(high << 8 | low);
    };
    std::string text;
    for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
        char32_t character = unit_at(i);
        if (character >> 10 == 0x36 && i + 3 < bytes.size() && unit_at(i + 2) >> 10 == 0x37) {
            i += 2;
            character = 0x10000 + ((character & 0x3FF) << 10 | (unit_at(i) & 0x3FF));
        }
        text += unicode::encode(character);
    }
    return text;
}

std::string to_utf8(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        return from_utf16(bytes.substr(2), bytes[0] == '\xFE');
    }
    return std::string(bytes.substr(bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0));
}

} // namespace

std::string plain_text(std::string_view bytes) {
    std::string text = to_utf8(bytes);
    std::size_t kept = 0;
    bool after_cr = false;
    for (const char byte : text) {
        if (byte != '\n' || !after_cr) {
            text[kept++] = byte == '\r' ? '\n' : byte;
        }
        after_cr = byte == '\r';
    }
    text.resize(kept);
    return text;
}

Line Lines::take() {
    const Line line = next_;
    advance();
    return line;
}

void Lines::advance() {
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

std::vector<std::string> take_grid(Lines& lines, Size size, std::string_view symbols) {
    std::vector<std::string> rows;
    while (std::ssize(rows) < size.height) {
        const Line line = lines.take();
        if (line.text.empty()) {
            throw Fault("file.too_few_rows", rows.size(), size.height).at_line(line.number);
        }
        rows.push_back(cells_of(line.text));
        at_line(line.number, [&] { check_row(rows.back(), size.width, symbols); });
    }
    return rows;
}

} // namespace mines::formats
