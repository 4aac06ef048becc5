#include "mines/formats/mbf.hpp"

#include "library/formats/bytes.hpp"
#include "library/formats/square_only.hpp"

namespace mines::formats {

Layout read_mbf(std::string_view bytes) {
    Bytes file(bytes);
    const Level level{{file.u8(), file.u8()}, file.u16()};
    Layout layout = take_mine_list(file, level, MineOrder::column_then_row_from_0);
    if (!file.rest().empty()) {
        throw Fault("file.too_long", level.mines).at_byte(file.offset());
    }
    return layout;
}

std::string write_mbf(const Layout& layout) {
    constexpr int longest = 255;
    const auto [size, mines] = layout.level();
    require_squares(size.shape);
    if (std::max(size.width, size.height) > longest) {
        throw Fault("export.too_large", size.width, size.height, "MBF", longest);
    }
    std::string bytes;
    const auto add = [&](int first, int second) {
        bytes += {static_cast<char>(first), static_cast<char>(second)};
    };
    add(size.width, size.height);
    add(mines >> 8, mines & 0xFF);
    size.for_each([&](Position at) {
        if (layout.is_mine(at)) {
            add(at.column, at.row);
        }
    });
    return bytes;
}

} // namespace mines::formats
