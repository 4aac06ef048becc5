#include "game/play/dealer.hpp"
#include "table.hpp"

#include <doctest/doctest.h>

namespace mines::test {

TEST_CASE("the cursor on open ground is a flat band, with no tile's edge") {
    Table table({.effects = false});
    table.play(ranked_from({"....", "....", "...*", "..*."}));
    table.type(keys_to({0, 0}) + ' ');
    const canvas::Point cursor = table.point_of({0, 0});
    const canvas::Canvas canvas = table.canvas();
    const canvas::Style ground = table.context.look.theme[settings::Role::open];
    CHECK(canvas.at(cursor).style == table.context.look.theme[settings::Role::cursor]);
    CHECK(canvas.at({cursor.x, cursor.y + 1}).style == ground);
    CHECK(canvas.at({cursor.x, cursor.y - 1}).style == ground);
}

TEST_CASE("in one row each, no two covered hexagons that touch look alike") {
    Table table({.cursor = settings::CursorStyle::terminal});
    const Level level = standard_levels_in(Shape::hex)[2];
    table.play(play::new_game({level}));
    const canvas::Canvas canvas = table.canvas();
    for (const Position at : {Position{2, 2}, {3, 3}, {3, 4}, {4, 7}}) {
        for (const Position beside : level.size.around(at)) {
            CHECK(canvas.at(table.point_of(at)).style.paper !=
                  canvas.at(table.point_of(beside)).style.paper);
        }
    }
}

TEST_CASE("a loss says why, and keeps its figures for those who ask") {
    Table table;
    table.play(ranked_from({"....", "....", "...*", "..*."}));
    table.type(keys_to({0, 0}) + ' ' + keys_to({2, 3}) + ' ');
    table.now += 1s;
    CHECK((table.says("showed to be a mine") && !table.shows("3BV") && !table.shows("ZiNi")));
    table.type("o");
    CHECK(table.shows("3BV"));
}

TEST_CASE("a setting dims a number once it has its flags and nothing else to open") {
    Table table(small_cells({.effects = false, .dim_finished = true}));
    table.play(ranked_from({"..*.", "....", "....", "...*", "..*."}));
    table.type(keys_to({2, 0}) + ' ');
    const auto is_dim = [&] {
        return table.canvas().at(table.point_of({0, 1})).style ==
               table.context.look.theme[settings::Role::finished];
    };
    CHECK_FALSE(is_dim());
    table.type(keys_to({0, 2}) + 'f' + keys_to({4, 0}));
    CHECK(is_dim());
}

} // namespace mines::test
