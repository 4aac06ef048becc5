#include "mines/formats/limits.hpp"

#include "mines/core/fault.hpp"

namespace mines::formats {

void check_size(Size size) {
    if (std::min(size.width, size.height) < 1 || std::max(size.width, size.height) > longest_side) {
        throw Fault("file.bad_size", size.width, size.height, longest_side);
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

} // namespace mines::formats
