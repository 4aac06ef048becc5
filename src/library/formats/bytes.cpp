#include "bytes.hpp"

#include "limits.hpp"

namespace mines::formats {

Layout take_mine_list(Bytes& bytes, Level level, MineOrder order) {
    bytes.placing([&] { check_level(level); });
    Bytes list = bytes.section(2 * static_cast<std::size_t>(level.mines));
    MineMap mines(level.size);
    while (!list.rest().empty()) {
        const std::size_t offset = list.offset();
        const int base = order == MineOrder::column_then_row_from_0 ? 0 : 1;
        const int first = list.u8() - base;
        const int second = list.u8() - base;
        const Position at = order == MineOrder::row_then_column_from_1 ? Position{first, second}
                                                                       : Position{second, first};
        if (!level.size.contains(at) || mines[at] != 0) {
            throw Fault(level.size.contains(at) ? "file.mine_twice" : "file.mine_outside",
                        at.row + 1, at.column + 1)
                .at_byte(offset);
        }
        mines[at] = 1;
    }
    return bytes.placing([&] { return playable(mines); });
}

} // namespace mines::formats
