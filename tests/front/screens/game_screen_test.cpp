#include "front/screens/widgets/dots.hpp"
#include "game/play/dealer.hpp"
#include "table.hpp"

#include <doctest/doctest.h>

#include <set>

namespace mines::test {
namespace {

Recording small_board() {
    return recording_from({"*....", ".....", ".....", "...**", "*.*.."});
}

} // namespace

TEST_CASE("a game in progress") {
    Table table;
    table.play(ranked_from(small_board().layout->rows()));
    table.type(keys_to({0, 4}) + " " + keys_to({0, 0}) + "f");
    table.now += 31s;
    CHECK('\n' + table.text(62, 12) == R"(
                   Mines  4      ▋      0:31
                         ⚑▕ 1
                         1  1
                               1  2  2
                         1  2  2   ▕  ▕
                          ▕  ▕  ▕  ▕  ▕

                  5x5/5



 Arrows move  Space reveal  f flag  i hint  m menu  ? help
)");
}

TEST_CASE("a loss shows the mines, the one that went off and the wrong flags, in ASCII too") {
    Table table(small_cells(), {.unicode = false});
    table.play(small_board());
    table.type(keys_to({0, 4}) + " " + keys_to({4, 3}) + "fhhh ");
    table.now += 1s;
    CHECK(contains(table.text(), "_*| 1 "));
    CHECK(contains(table.text(), "_@|_A|_A|_X|"));
    CHECK(table.shows("You lost"));

    const std::string board = table.board();
    table.type("l ");
    CHECK(table.board() == board);
    CHECK(table.session().cursor == Position{4, 1});
    table.now += 1s;
    table.type("\r");
    CHECK_FALSE(table.session().game().has_started());
}

TEST_CASE("the cursor steps, counts, skips and stops at the edge") {
    Table table;
    table.play(recording_from({"....*.*..*"}));
    const auto column_after = [&](std::string_view keys) {
        table.type(keys);
        return table.session().cursor.column;
    };
    CHECK(column_after("") == 5);
    CHECK(column_after("3h") == 2);
    CHECK(column_after("l") == 3);
    CHECK(column_after("99999999999l") == 9);
    CHECK(column_after("\x1B[H L") == 4);
    CHECK(column_after("L") == 9);
    CHECK(column_after("\x1B[1;2D") == 3);
    CHECK(column_after("\x1B[F") == 9);
}

TEST_CASE("Tab tours the unfinished numbers and Shift+Tab retraces") {
    Table table;
    table.play(recording_from({".*.*...*."}));
    table.type(" hh 9l 9h");
    const auto column_after = [&](std::string_view keys) {
        table.type(keys);
        return table.session().cursor.column;
    };
    CHECK(column_after("\t") == 2);
    CHECK(column_after("\t") == 4);
    CHECK(column_after("\t") == 8);
    CHECK(column_after("\x1B[Z") == 4);
    CHECK(column_after("\x1B[Zf9h\t") == 4); // The 2 is now flagged all round.
}

TEST_CASE("pause and the menu stop the clock and hide the board") {
    Table table;
    table.play(small_board());
    table.type(keys_to({0, 4}) + " ");
    table.now += 2500ms;
    CHECK(table.app.wake_at(table.now) == table.now + 500ms);

    SUBCASE("by its key") {
        table.type("p");
    }
    SUBCASE("through the menu") {
        table.type("m\r");
    }
    SUBCASE("by Ctrl-Z") {
        table.type("\x1A");
    }
    table.now += 1h;
    CHECK(table.shows("Paused"));
    CHECK_FALSE(table.shows("∙"));
    CHECK_FALSE(table.app.wake_at(table.now));

    table.type(" ");
    CHECK(table.shows("0:02"));
    CHECK(table.session().recording().log.size() == 1);
}

TEST_CASE("after ten seconds, giving up takes two presses in a row") {
    Table table;
    table.play(small_board());
    table.type(" r");
    CHECK_FALSE(table.session().game().has_started());

    table.type(" ");
    table.now += 10s;
    table.type("nlnr");
    CHECK(table.shows("Press r again"));
    CHECK(table.session().game().has_started());
    table.type("r");
    CHECK_FALSE(table.session().game().has_started());
    CHECK(*table.session().recording().layout == *small_board().layout);
}

TEST_CASE("all of Expert shows at 80x24, and a larger board says that there is more") {
    Table table({.ascii = true});
    table.play(play::new_game({expert}));
    std::string row;
    for (int column = 0; column < 30; ++column) {
        row += "_|";
    }
    const std::string text = table.text();
    CHECK(std::ranges::count(unicode::split(text, "\n"), row, unicode::trimmed) == 16);
    CHECK_FALSE(table.shows(">"));

    table.play(play::new_game({{{200, 200}, 99}}));
    CHECK((table.shows("-^-") && table.shows("<") && table.shows(">")));
    table.type("999l999k");
    CHECK((!table.shows("^") && table.shows("<") && !table.shows(">")));
}

TEST_CASE("the cursor shows in a window of any size, with or without colour") {
    for (const int colours : {0, 8, 16, 256}) {
        Table table({}, {.colours = colours});
        table.play(play::new_game({expert}, 1));
        table.type(" 9l5j");
        const canvas::Style cursor = table.context.look.theme[settings::Role::cursor];
        const auto is_lit = [&](canvas::Style style) {
            return screens::paper_of(style) == screens::paper_of(cursor);
        };
        for (const int columns : {1, 2, 6, 7, 30, 62, 63, 200}) {
            for (const int rows : {1, 2, 3, 4, 5, 12, 19, 20, 60}) {
                const canvas::Canvas canvas = table.canvas(columns, rows);
                int cells = 0;
                Size{columns, rows}.for_each([&](Position at) {
                    cells += is_lit(canvas.at({at.column, at.row}).style) ? 1 : 0;
                });
                INFO(colours, " colours at ", columns, "x", rows);
                // Without colour the frame is in reverse too, so there only the least count holds.
                REQUIRE(cells >= 1);
                REQUIRE((colours == 0 || cells <= (columns == 200 && rows == 60 ? 8 : 3)));
            }
        }
    }
}

TEST_CASE("the menu starts on Beginner and Down leads through the levels") {
    Table table;
    CHECK(table.shows("▸ Beginner"));
    table.type(std::string(down) + "j\r");
    CHECK(table.session().rules().level == expert);
}

TEST_CASE("the custom form explains a bad value in place") {
    Table table;
    table.type("jjj\r5\t4\t20\r");
    CHECK(table.shows("This board takes from 1 to 19 mines, not \"20\"."));
    table.type("\x7F\r");
    CHECK(name_of(table.session().rules().level) == "5x4/2");
}

TEST_CASE("no run of keys, clicks and sizes breaks a screen") {
    constexpr std::string_view keys = "hjklHJKL\t\r\r  ffcpnrm?5iouvgtqwAZ+-\x7F";
    for (Seed seed = 0; seed < 20; ++seed) {
        Random random(seed);
        Table table({.key_preset = static_cast<settings::KeyPreset>(seed % 2)});
        for (int step = 0; step < 300; ++step) {
            table.type(keys.substr(random.below(keys.size()), 1));
            const int rows = 1 + random.below(30);
            REQUIRE(std::ranges::count(table.text(1 + random.below(90), rows), '\n') == rows);
            if (random.below(3) == 0) {
                table.take(canvas::MouseReport{static_cast<Table::Kind>(random.below(4)),
                                               static_cast<canvas::Button>(random.below(3)),
                                               {random.below(60), random.below(rows)},
                                               {0, 1 - 2 * random.below(2)}});
            }
            table.now += Millis(random.below(400));
        }
    }
}

TEST_CASE("1, 2 and 3 start a level from the menu, and are counts during a game") {
    Table table;
    table.type("3");
    CHECK(table.session().rules().level == expert);
    const int column = table.session().cursor.column;
    table.type("2l");
    CHECK(table.session().cursor.column == column + 2);
    table.type("m1");
    CHECK(table.session().rules().level == beginner);
}

TEST_CASE("Esc comes back to the row of the menu that was left") {
    Table table;
    for (const std::string item : {"Custom", "Learn", "Records", "Settings"}) {
        table.choose(item);
        table.type("\x1B");
        CHECK(table.shows("▸ " + item));
    }
}

TEST_CASE("the timer bar moves in eighths, and changes colour past the time to beat") {
    Table table;
    table.play(play::new_game({beginner}, 3));
    table.type(" ");
    std::set<std::string> bars;
    const auto bar_ink = [&] {
        const canvas::Point counter = table.place_of("Mines");
        return table.canvas().at({counter.x + 10, counter.y}).style;
    };
    for (int second = 0; second < 59; ++second) {
        table.now += 1s;
        const std::string text = table.text();
        const std::size_t from = text.find("Mines");
        bars.insert(text.substr(from, text.find(" 0:", from) - from));
    }
    CHECK(bars.size() > 50); // In whole characters, this bar would have only 17 steps.
    const canvas::Style on_time = bar_ink();
    table.now += 2s;
    CHECK(bar_ink() != on_time);
}

TEST_CASE("just after a loss a digit starts nothing, and after an undo it is a count again") {
    Table table;
    table.play(small_board());
    table.type(keys_to({0, 4}) + ' ' + keys_to({0, 0}) + " 3");
    REQUIRE(table.session().game().status() == Status::lost);
    table.type("u3l");
    CHECK(table.session().cursor == Position{0, 3});
}

} // namespace mines::test
