#include "library/core/neighbour_table.hpp"
#include "mines/core/metrics.hpp"
#include "support/pictures.hpp"
#include "support/touching.hpp"

#include <doctest/doctest.h>

#include <set>

namespace mines::test {
namespace {

using Cells = std::set<Position>;

Cells touching_cells(Size size, Position at) {
    Cells cells;
    for (const auto& [row, column] :
         touching(Rows(size.height, std::string(size.width, '.')), size.shape, at.row, at.column)) {
        cells.insert({row, column});
    }
    return cells;
}

/// Small enough for a seam to be met from both sides, and wide enough for a word of cells.
std::vector<Size> awkward_sizes() {
    std::vector<Size> sizes;
    for (const Shape shape : all_shapes) {
        for (const int width : {1, 2, 3, 4, 5, 6, 13}) {
            for (const int height : {1, 2, 3, 4, 5, 7}) {
                if (shape != Shape::wrap || std::min(width, height) >= 3) {
                    sizes.push_back({width, height, shape});
                }
            }
        }
    }
    return sizes;
}

Cells cells_in_mask(const NeighbourTable& table, Position at, unsigned mask) {
    Cells cells;
    for (const int offset : table.offsets(table.class_of(at))) {
        const Position cell = table.position_of(table.cell_of(at) + offset);
        if ((mask & 1) != 0 && table.size().contains(cell)) {
            cells.insert(cell);
        }
        mask >>= 1;
    }
    return cells;
}

int count_groups(Cells cells, Size size) {
    int groups = 0;
    for (; !cells.empty(); ++groups) {
        std::vector group{cells.extract(cells.begin()).value()};
        for (std::size_t i = 0; i < group.size(); ++i) {
            std::ranges::copy_if(touching_cells(size, group[i]), std::back_inserter(group),
                                 [&](Position at) { return cells.erase(at) > 0; });
        }
    }
    return groups;
}

} // namespace

TEST_CASE("hexagons have six neighbours, with rows 2, 4 and 6 to the right") {
    const Rows rows{"....", ".*..", "....", "...*"};
    Game game = game_at_start(recording_of(layout_from(rows, Shape::hex)));
    play_all(game, "r 1 1; r 1 4; r 4 1; r 3 4");
    CHECK(picture_of(game) == "0110\n"
                              "1F10\n"
                              "0111\n"
                              "001F\n");
}

TEST_CASE("on a wrapped board an opening spreads through the edges") {
    Game game = game_at_start(recording_of(
        layout_from({"..*...", "..*...", "..*..*", "..*...", "..*...", "..*..."}, Shape::wrap)));
    play_all(game, "r 1 1");
    CHECK(picture_of(game) == "03.300\n"
                              "13.311\n"
                              "......\n"
                              "13.311\n"
                              "03.300\n"
                              "03.300\n");
}

TEST_CASE("the board and its table of neighbours agree with where the cells are drawn") {
    for (const Size size : awkward_sizes()) {
        INFO(dimensions_of({size}));
        const NeighbourTable table(size);
        std::vector<std::uint8_t> marks(table.cell_count());
        size.for_each(
            [&](Position at) { marks[table.cell_of(at)] = size.index_of(at) % 3 == 0 ? 1 : 0; });
        const std::vector<std::uint8_t> masks = table.marked_neighbours(marks);
        size.for_each([&](Position at) {
            Cells expected = touching_cells(size, at);
            const Neighbours around = size.around(at);
            REQUIRE(around.size() == std::ssize(expected));
            REQUIRE(Cells(around.begin(), around.end()) == expected);
            REQUIRE(cells_in_mask(table, at, 0xFF) == expected);
            std::erase_if(expected, [&](Position cell) { return marks[table.cell_of(cell)] == 0; });
            REQUIRE(cells_in_mask(table, at, masks[table.cell_of(at)]) == expected);
        });
    }
}

TEST_CASE("the table lists, once each, the cells that have a neighbour in common") {
    for (const Size size : awkward_sizes()) {
        INFO(dimensions_of({size}));
        const NeighbourTable table(size);
        for (const Position at : {Position{},
                                  size.wrapped({-2, -1}),
                                  size.centre(),
                                  {size.height - 1, size.width / 4}}) {
            if (!size.contains(at)) {
                continue;
            }
            const auto overlaps = table.overlaps(table.class_of(at));
            size.for_each([&](Position other) {
                Cells common;
                std::ranges::set_intersection(touching_cells(size, at), touching_cells(size, other),
                                              std::inserter(common, common.end()));
                const int offset = table.cell_of(other) - table.cell_of(at);
                if (other != at && !common.empty()) {
                    REQUIRE(std::ranges::count(overlaps, offset,
                                               &NeighbourTable::Overlap::offset) == 1);
                    const auto overlap =
                        *std::ranges::find(overlaps, offset, &NeighbourTable::Overlap::offset);
                    REQUIRE(cells_in_mask(table, at, overlap.ours) == common);
                    REQUIRE(cells_in_mask(table, other, overlap.theirs) == common);
                }
            });
        }
    }
}

TEST_CASE("openings, islands and 3BV follow the shape") {
    Random random(3);
    for (const Size size : awkward_sizes()) {
        const Layout layout(
            lay_mines({size, size.area() / (4 + random.below(5))}, FirstClick::safe, {}, random));
        INFO(dimensions_of(layout.level()), " ", words::joined(layout.rows(), "/"));
        Cells zeros;
        Cells isolated;
        size.for_each([&](Position at) {
            const auto is_zero = [&](Position cell) { return layout.is_zero(cell); };
            if (is_zero(at)) {
                zeros.insert(at);
            } else if (!layout.is_mine(at) &&
                       std::ranges::none_of(touching_cells(size, at), is_zero)) {
                isolated.insert(at);
            }
        });
        const Metrics metrics = measure(layout);
        CHECK(metrics.openings == count_groups(zeros, size));
        CHECK(metrics.islands == count_groups(isolated, size));
        CHECK(metrics.bbbv == metrics.openings + std::ssize(isolated));
        CHECK(zini(layout) <= metrics.bbbv);
    }
}

TEST_CASE("a level's shape is the prefix of its name") {
    for (const char* name :
         {"expert", "hex-beginner", "wrap-expert", "hex-30x16/99", "wrap-3x3/1", "hex-2x2/3"}) {
        CHECK(name_of(parse_level(name)) == name);
    }
    CHECK(parse_level(" HEX-E") == Level{{30, 16, Shape::hex}, 100});
    CHECK(parse_level("wrap-9x9/10") == parse_level("wrap-b"));
    CHECK(contains(complaint_of([] { return parse_level("wrap-2x9/3"); }), "from 3 to 1000"));
    for (const char* name : {"hex", "hex-", "hex-daily", "hex-wrap-b"}) {
        CHECK(contains(complaint_of([&] { return parse_level(name); }), "is not a level"));
    }
}

} // namespace mines::test
