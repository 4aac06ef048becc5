#include "limits.hpp"

#include "mines/core/fault.hpp"

namespace mines::formats {

void check_size(Size size) {
    if (std::min(size.width, size.height) < 1 || std::max(size.width, size.height) > longest_side) {
        throw Fault("file.bad_size", size.width, size.height, longest_side);
    }
    if (size.shape == Shape::wrap && std::min(size.width, size.height) < shortest_wrapped_side) {
        throw Fault("file.too_small_to_wrap", size.width, size.height, shortest_wrapped_side);
    }
}

void check_level(Level level) {
    check_size(level.size);
    if (level.mines < 0 || level.mines > level.size.area()) {
        throw Fault("file.bad_mines", level.mines, level.size.area());
    }
}

Layout playable(const MineMap& mines) {
    Layout layout(mines);
    if (layout.level().mines == layout.size().area()) {
        throw Fault("file.no_safe_cell");
    }
    return layout;
}

Layout playable(const std::vector<std::string>& rows, Shape shape) {
    const Size size{static_cast<int>(rows.front().size()), static_cast<int>(rows.size()), shape};
    check_size(size);
    MineMap mines(size);
    size.for_each([&](Position at) {
        const char cell = rows[at.row][at.column];
        mines[at] = cell == '*' || cell == 'x' ? 1 : 0;
    });
    return playable(mines);
}

} // namespace mines::formats
