#include "mines/core/layout.hpp"

namespace mines {

Layout::Layout(const MineMap& mines) : numbers_(mines.size()) {
    size().for_each([&](Position at) {
        if (mines[at] != 0) {
            ++mines_;
            numbers_[at] += mine;
            size().for_block(at, [&](Position cell) { ++numbers_[cell]; });
        }
    });
}

std::vector<std::string> Layout::rows(char safe) const {
    std::vector<std::string> rows(size().height, std::string(size().width, safe));
    size().for_each([&](Position at) {
        if (is_mine(at)) {
            rows[at.row][at.column] = '*';
        }
    });
    return rows;
}

std::string Layout::bitmap() const {
    std::string bytes(bitmap_length(size()), '\0');
    for (int i = 0; i < size().area(); ++i) {
        if (numbers_.values()[i] >= mine) {
            bytes[i / 8] = static_cast<char>(bytes[i / 8] | 0x80 >> i % 8);
        }
    }
    return bytes;
}

MineMap from_bitmap(Size size, std::string_view bytes) {
    MineMap mines(size);
    for (int i = 0; i < size.area(); ++i) {
        mines.values()[i] = bytes[i / 8] >> (7 - i % 8) & 1;
    }
    return mines;
}

} // namespace mines
