#include "game/play/dealer.hpp"
#include "table.hpp"

#include <doctest/doctest.h>

namespace mines::test {
namespace {

using canvas::Button;

/// The 1 in the middle of the top row is open, and its mine is at the top left.
struct MouseTable : Table {
    MouseTable() : Table(small_cells()) {
        play(recording_from({"*...*", "....*", "***.."}));
        click(point_of(number));
    }

    [[nodiscard]] Clicks clicks() const { return session().recording().clicks; }
    int pressed_cells() { return painted(settings::Role::pressed) / 3; }

    static constexpr Position number{0, 1};
    static constexpr Position mine{0, 0};
    static constexpr Position safe{1, 1};
    static constexpr std::string_view untouched = ".1...\n.....\n.....\n";
};

} // namespace

TEST_CASE_FIXTURE(MouseTable, "a flag lands on the press, and a reveal where the button comes up") {
    press(Button::right, mine);
    CHECK(board() == "F1...\n.....\n.....\n");
    release(Button::right, safe);
    press(Button::left, {2, 0});
    release(Button::left, safe);
    CHECK(board() == "F1...\n.4...\n.....\n");
}

TEST_CASE_FIXTURE(MouseTable, "where the press was lost, a flag lands at the first sign of it") {
    mouse(Kind::drag, Button::right, point_of(mine));
    release(Button::right, safe);
    release(Button::right, {2, 0});
    CHECK(board() == "F1...\n.....\nF....\n");
}

TEST_CASE_FIXTURE(MouseTable, "both buttons on a covered cell open nothing") {
    press(Button::left, mine);
    press(Button::right, mine);
    release(Button::right, mine);
    release(Button::left, mine);
    CHECK(board() == untouched);
}

TEST_CASE_FIXTURE(MouseTable, "every way to chord is one click") {
    press(Button::right, mine);
    SUBCASE("the 1.5 click") {
        press(Button::left, number);
        release(Button::right, number);
        release(Button::left, number);
    }
    SUBCASE("right first") {
        release(Button::right, mine);
        press(Button::right, number);
        press(Button::left, number);
        release(Button::left, number);
        release(Button::right, number);
    }
    SUBCASE("in tmux, which drops the second press") {
        release(Button::right, mine);
        press(Button::left, number);
        release(Button::right, number);
        release(Button::left, number);
    }
    SUBCASE("left alone") {
        release(Button::right, mine);
        click(point_of(number));
    }
    SUBCASE("the middle button") {
        release(Button::right, mine);
        click(point_of(number), Button::middle);
    }
    CHECK(session().game().view().is_open(safe));
    CHECK(clicks() == Clicks{1, 1, 1});
}

TEST_CASE("a right click flags all that a number needs, on the release, unless left came down") {
    Table table;
    table.play(recording_from({"..*.", "...."}));
    table.click(table.point_of({0, 0}));
    table.click(table.point_of({1, 2}));
    table.press(Button::right, {0, 1});
    CHECK(table.session().game().mines_left() == 1);
    SUBCASE("alone") {
        table.release(Button::right, {0, 1});
        CHECK(table.session().game().mines_left() == 0);
    }
    SUBCASE("with left") {
        table.press(Button::left, {0, 1});
        table.release(Button::left, {0, 1});
        table.release(Button::right, {0, 1});
        CHECK(table.session().game().mines_left() == 1);
    }
}

TEST_CASE_FIXTURE(MouseTable,
                  "held cells look pressed and follow a drag, and off the board nothing happens") {
    press(Button::left, {1, 3});
    CHECK(pressed_cells() == 1);
    press(Button::right, {1, 3});
    CHECK(pressed_cells() == 9);
    mouse(Kind::drag, Button::left, point_of({2, 4}));
    CHECK(pressed_cells() == 4);
    const canvas::Point tip = place_of("Space reveal");
    mouse(Kind::drag, Button::left, tip);
    CHECK(pressed_cells() == 0);
    mouse(Kind::release, Button::right, tip);
    mouse(Kind::release, Button::left, tip);
    CHECK(clicks().total() == 1);
}

TEST_CASE_FIXTURE(MouseTable, "in flag mode a tap flags a covered cell and chords a number") {
    tap("flag mode");
    click(point_of(mine));
    CHECK(board() == "F1...\n.....\n.....\n");
    click(point_of(number));
    CHECK(session().game().view().is_open(safe));
    tap("flag mode");
    click(point_of({2, 4}));
    CHECK(session().game().view().is_open({2, 4}));
}

TEST_CASE("a finger alone can visit every screen, start, restart and quit") {
    for (const canvas::Point window : {canvas::Point{45, 25}, {80, 24}, {200, 55}}) {
        Table table;
        table.window = window;
        for (const char* item : {"Learn", "Records", "Settings", "Custom", "help"}) {
            REQUIRE(table.shows("Daily"));
            table.tap(item);
            REQUIRE_FALSE(table.shows("Daily"));
            table.tap(" back");
        }
        table.tap("Expert");
        table.now += 1s;
        table.click(table.point_of(table.session().cursor));
        CHECK(table.session().game().has_started());
        table.tap("new");
        CHECK_FALSE(table.session().game().has_started());

        table.play(recording_from({"*."}));
        table.now += 1s;
        table.click(table.point_of(table.session().cursor));
        table.tap("figures");
        for (const char* item : {"review", window.x < 80 ? "help" : "game ID"}) {
            table.tap(item);
            CHECK(table.app.wants_mouse());
            table.tap(" back");
        }
        table.tap("again");
        CHECK_FALSE(table.session().game().is_over());
        table.tap("menu");
        table.tap("menu"); // The first game's screen is still beneath.
        table.tap("quit");
        CHECK(table.order == screens::App::Order::quit);
    }
}

TEST_CASE("the custom form's values change by its arrows and by the wheel") {
    Table table;
    table.tap("Custom");
    table.tap("◂");
    table.wheel(-1, table.place_of("Mines"));
    table.tap("play");
    CHECK(name_of(table.session().rules().level) == "23x16/71");
}

TEST_CASE("the wheel and the arrows scroll a large board, and the cursor stays in sight") {
    Table table({.ascii = true});
    table.play(play::new_game({{{200, 200}, 99}}));
    for (int step = 0; step < 40; ++step) {
        table.wheel(-1);
    }
    CHECK_FALSE(table.shows("^"));
    CHECK(table.session().cursor.row < 20);
    CHECK(table.painted(settings::Role::cursor) == 2);
    for (int step = 0; step < 9 && table.place_of("<").x < 2; ++step) {
        table.tap("<");
    }
    table.type("\f");
    CHECK_FALSE(table.shows("<"));
    CHECK(table.session().recording().log.empty());
}

TEST_CASE("after a click at its edge, a scrolling board stays put until the cursor is steered") {
    Table table({.ascii = true});
    table.window = {45, 25};
    table.play(play::new_game({expert}));
    const canvas::Point arrow = table.place_of(">");
    table.click({arrow.x - 1, arrow.y}, Button::right);
    const canvas::Point flag = table.place_of("F ");
    table.type("t");
    CHECK(table.place_of("F ") == flag);
}

TEST_CASE("the wheel and the arrows scroll a long list") {
    Table table;
    table.choose("Settings");
    table.choose("Keys");
    REQUIRE(table.shows("▸ Left"));
    table.wheel(1);
    CHECK_FALSE(table.shows("▸ Left"));
    table.tap("▾");
    CHECK(table.shows("Repaint"));
    table.tap("▴");
    CHECK_FALSE(table.shows("Repaint"));
}

TEST_CASE("a flag that a click on a number has just placed survives the player's own click") {
    for (const auto& [wait, after] : {std::pair{300ms, "01F.\n"}, {2000ms, "01..\n"}}) {
        Table table(small_cells());
        table.play(recording_from({"..*."}));
        table.click(table.point_of({0, 0}));
        table.click(table.point_of({0, 1}), Button::right);
        table.now += wait;
        table.click(table.point_of({0, 2}), Button::right);
        CHECK(table.board() == after);
    }
}

} // namespace mines::test
