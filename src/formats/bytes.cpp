#include "bytes.hpp"

#include "mines/formats/limits.hpp"

namespace mines::formats {

Layout take_mine_list(Bytes& bytes, Level level, MineOrder order) {
    bytes.placing([&] { check_level(level); });
    Bytes list = bytes.section(2 * static_cast<std::size_t>(level.mines));
    MineMap mines(level.size);
    while (!list.rest().empty()) {
        const std::size_t offset = list.offset();
        const int first = list.u8();
        const int second = list.u8();
        const Position at = order == MineOrder::row_then_column_from_1
                                ? Position{first - 1, second - 1}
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
