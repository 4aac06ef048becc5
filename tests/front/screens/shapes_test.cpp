#include "game/play/dealer.hpp"
#include "table.hpp"

#include <doctest/doctest.h>

#include <set>

namespace mines::test {
namespace {

Recording blank_board(Shape shape) {
    return recording_of(layout_from({"*....", ".....", ".....", "....*"}, shape));
}

std::set<Position> tinted_cells(Table& table) {
    std::set<Position> cells;
    const canvas::Canvas canvas = table.canvas();
    const settings::Theme& theme = table.context.look.theme;
    table.session().game().size().for_each([&](Position at) {
        const canvas::Colour paper = canvas.at(table.point_of(at)).style.paper;
        if (paper == theme[settings::Role::near_covered].paper ||
            paper == theme[settings::Role::near_open].paper) {
            cells.insert(at);
        }
    });
    return cells;
}

} // namespace

TEST_CASE("the menu's switch gives the levels and Custom their shape, and not the daily") {
    Table table;
    const auto shape_after_choosing = [&](const std::string& item) {
        table.now += 1s;
        table.choose(item);
        table.now += 1s;
        table.type(item == "Custom" ? "\rm" : "m");
        return table.session().game().size().shape;
    };
    CHECK(shape_after_choosing("Expert") == Shape::square);
    table.choose("Shape");
    CHECK(table.shows("hexagons"));
    CHECK(shape_after_choosing("Hex Expert") == Shape::hex);
    CHECK(table.shows("▸ Hex Expert"));
    CHECK(shape_after_choosing("Daily") == Shape::square);
    table.choose("Shape");
    CHECK(shape_after_choosing("Custom") == Shape::wrap);
    table.choose("Shape");
    CHECK(table.context.settings == settings::Settings());
}

TEST_CASE("hexagons are staggered, and the frame of a wrapped board shows that its edges join") {
    Table table({.ascii = true, .cell_size = settings::CellSize{2, 1}});
    table.window = {40, 12};
    table.play(blank_board(Shape::hex));
    CHECK(
        table.shows("_|_|_|_|_|\n" + std::string(table.place_of("_|").x + 1, ' ') + "_|_|_|_|_|"));
    table.play(blank_board(Shape::wrap));
    CHECK((table.shows("~~~+") && table.shows(":_|_|_|_|_|:")));
}

TEST_CASE("Up and Down keep the column, and the cursor passes through joined edges alone") {
    Table table;
    const auto after = [&](std::string_view keys) {
        table.type(keys);
        return table.session().cursor;
    };
    table.play(blank_board(Shape::hex));
    CHECK(after("k") == Position{1, 2});
    CHECK(after("jj") == Position{3, 2});
    CHECK(after("j9l") == Position{3, 4});
    table.play(blank_board(Shape::wrap));
    CHECK(after("jj") == Position{0, 2});
    CHECK(after("3h") == Position{0, 4});
    CHECK(after("L") == Position{0, 4}); // There is no open ground to stop at.
    CHECK(after("lj hhL") == Position{1, 0});
}

TEST_CASE("the cursor's neighbours are tinted on hexagons and across a seam, but not on squares") {
    for (const settings::CellSize size : {settings::CellSize{2, 1}, {4, 2}}) {
        Table table({.cell_size = size});
        table.play(blank_board(Shape::square));
        CHECK(tinted_cells(table).empty());
        table.play(blank_board(Shape::hex));
        table.type(keys_to({1, 0}) + " kl");
        CHECK(tinted_cells(table) == std::set<Position>{{0, 0}, {0, 2}, {1, 0}, {1, 1}});
        table.play(blank_board(Shape::wrap));
        table.session().cursor = {0, 4};
        CHECK(tinted_cells(table) ==
              std::set<Position>{{3, 3}, {3, 4}, {3, 0}, {0, 3}, {0, 0}, {1, 3}, {1, 4}, {1, 0}});
    }
}

TEST_CASE("a click lands on the cell that is drawn there, and a notch belongs to its row's end") {
    for (const Shape shape : {Shape::hex, Shape::wrap}) {
        for (const settings::CellSize size : {settings::CellSize{2, 1}, {3, 1}, {4, 2}, {6, 3}}) {
            Table table({.cell_size = size});
            table.play(blank_board(shape));
            const auto cell_at = [&](canvas::Point point) {
                table.now += 1s;
                table.click(point, canvas::Button::right);
                return table.session().cursor;
            };
            table.session().game().size().for_each(
                [&](Position at) { REQUIRE(cell_at(table.point_of(at)) == at); });
            if (shape == Shape::hex) {
                CHECK(cell_at({table.point_of({0, 0}).x, table.point_of({1, 0}).y}) ==
                      Position{1, 0});
                CHECK(cell_at({table.point_of({1, 4}).x + 1, table.point_of({0, 4}).y}) ==
                      Position{0, 4});
            }
        }
    }
}

TEST_CASE("the two-handed keys reach the six neighbours of a hexagon, and across a seam") {
    Table table({.key_preset = settings::KeyPreset::two_handed});
    table.play(blank_board(Shape::hex));
    table.type("QEADZC");
    CHECK(table.board() == ".....\n.FF..\n.F.F.\n.FF..\n");
    table.play(blank_board(Shape::wrap));
    table.session().cursor = {};
    table.type("Q");
    CHECK(table.session().game().face_at({3, 4}) == Face::flag);
}

TEST_CASE("each level of each shape shows whole at 80x24, in both languages") {
    for (const std::string& language : words::languages()) {
        for (const Shape shape : {Shape::hex, Shape::wrap}) {
            for (const Level level : standard_levels_in(shape)) {
                Table table({.language = language});
                table.play(play::new_game({level}, 3));
                for (const char* keys : {"", " ", "o", "i"}) {
                    table.type(keys);
                    INFO(table.text());
                    CHECK_FALSE((table.shows("▾") || table.shows("▴") || table.shows("◂")));
                }
            }
        }
    }
}

TEST_CASE("a game in another shape offers no game ID, and has its review") {
    Table table;
    table.play(blank_board(Shape::hex));
    table.type(keys_to({0, 0}) + " ");
    CHECK(table.shows("You lost"));
    CHECK_FALSE(table.shows("ID"));
    table.type("g");
    CHECK(table.says("Only square boards have a game ID."));
    table.type("v");
    CHECK(table.shows("hex-5x4/2"));
}

} // namespace mines::test
