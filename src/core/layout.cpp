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

} // namespace mines
