#include "front/screens/board/sample_board.hpp"
#include "game/play/dealer.hpp"
#include "table.hpp"

#include <doctest/doctest.h>

namespace mines::test {

TEST_CASE("the cursor is the whole cell, with a raised edge only on a covered one") {
    Table table({.cell_size = settings::CellSize{6, 3}, .effects = false});
    table.play(ranked_from({"....", "....", "...*", "..*."}));
    const canvas::Colour lit = table.context.look.theme[settings::Role::cursor].paper;
    const auto halves_lit = [&] {
        const canvas::Canvas canvas = table.canvas();
        int halves = 0;
        Size{canvas.width(), canvas.height()}.for_each([&](Position at) {
            const char32_t character = canvas.at({at.column, at.row}).character;
            const canvas::Style style = canvas.at({at.column, at.row}).style;
            const bool is_split = character == U'▄' || character == U'▀';
            halves += style.paper == lit ? (is_split ? 1 : 2) : 0;
            halves += is_split && style.ink == lit ? 1 : 0;
        });
        return halves;
    };
    CHECK(halves_lit() == 5 * 4);
    table.type(keys_to({0, 0}) + ' ');
    CHECK(halves_lit() == 5 * 5);
}

TEST_CASE("in one row each, covered hexagons have one colour and are ruled like bricks") {
    Table table({.cursor = settings::CursorStyle::terminal});
    const Level level = standard_levels_in(Shape::hex)[2];
    table.play(play::new_game({level}));
    const canvas::Canvas canvas = table.canvas();
    const canvas::Point upper = table.point_of({2, 2});
    CHECK(canvas.at(upper).style.paper == canvas.at(table.point_of({3, 2})).style.paper);
    CHECK(canvas.at({upper.x + 1, upper.y}).character == U'▕');
    CHECK(canvas.at({upper.x, upper.y + 1}).character == U'▕');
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

TEST_CASE("the menu's picture is a position that could occur, and shows the whole level") {
    for (const auto& [level, room] : {std::pair{beginner, canvas::Point{18, 9}},
                                      {intermediate, {32, 16}},
                                      {expert, {60, 16}},
                                      {expert, {34, 16}}}) {
        const screens::Look look({}, {}, {}, words::Words());
        screens::SampleBoard sample;
        sample.arrange(level, room, {2, 1});
        canvas::Canvas canvas(room.x, room.y);
        sample.draw(canvas, look, {}, false);
        INFO(canvas.text());

        // A picture that is too small for two characters to a cell has one.
        const int step = sample.size().x >= 2 * level.size.width ? 2 : 1;
        const Size shown{sample.size().x / step, sample.size().y};
        REQUIRE(shown == level.size);
        int numbers = 0;
        shown.for_each([&](Position at) {
            const auto glyph = [&](Position cell) {
                return canvas.at({step * cell.column, cell.row});
            };
            const auto count = [&](settings::Role role) {
                return std::ssize(shown.around(at, [&](Position cell) {
                    return glyph(cell).style.paper == look.theme[role].paper;
                }));
            };
            if (const int number = static_cast<int>(glyph(at).character) - '0';
                number >= 1 && number <= 8) {
                ++numbers;
                CHECK(count(settings::Role::flag) <= number);
                CHECK(count(settings::Role::flag) + count(settings::Role::covered) >= number);
            }
        });
        CHECK(numbers > 10);
    }
}

} // namespace mines::test
