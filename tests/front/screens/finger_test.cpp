#include "front/screens/widgets/tips.hpp"
#include "game/learn/wording.hpp"
#include "game/play/dealer.hpp"
#include "library/unicode/utf8.hpp"
#include "table.hpp"

#include <doctest/doctest.h>

namespace mines::test {

TEST_CASE("from 33x16 up, taps alone reveal, flag, pause, restart and leave") {
    for (const std::string& language : words::languages()) {
        for (const canvas::Point window : {canvas::Point{33, 16},
                                           {36, 28},
                                           {40, 20},
                                           {45, 25},
                                           {50, 18},
                                           {62, 20},
                                           {64, 36},
                                           {80, 24},
                                           {132, 43}}) {
            for (const Level level : standard_levels) {
                Table table({.language = language});
                table.window = window;
                table.play(play::new_game({level}, 3));
                const screens::Look& look = table.context.look;
                const auto tap_button = [&](const char* tip) {
                    table.tap(screens::tip_for(look, tip, canvas::Key::enter).meaning);
                    table.now += 1s;
                };
                INFO(window.x, "x", window.y, " ", name_of(level));
                const canvas::Point centre = table.point_of(level.size.centre());
                table.click(centre);
                REQUIRE(table.session().game().has_started());
                CHECK_FALSE(table.shows(look.words("key.arrows")));
                tap_button("tip.flag_mode");
                for (int tap = 0; table.session().game().mines_left() == level.mines; ++tap) {
                    REQUIRE(tap < 49);
                    table.now += 1s;
                    table.click({centre.x + 4 * (tap % 7 - 3), centre.y + tap / 7 - 3});
                }
                tap_button("tip.pause");
                CHECK_FALSE(table.session().clock().is_running());
                table.tap(look.words("tip.resume_by_tap"));
                canvas::Point again =
                    table.place_of(screens::tip_for(look, "tip.again", canvas::Key::enter).meaning);
                again.y = again.y == window.y - 2 ? window.y - 1 : again.y; // A tall button's foot.
                for (int taps = 0; taps < 2 && table.session().game().has_started(); ++taps) {
                    table.now += 1s;
                    table.click(again);
                }
                CHECK_FALSE(table.session().game().has_started());
                tap_button("tip.menu");
                CHECK(table.shows(look.words("menu.custom")));
            }
        }
    }
}

TEST_CASE("a board that scrolls gets buttons for it, and two taps can be asked for") {
    Table table({.ascii = true, .confirm_taps = true});
    table.window = {33, 16};
    table.play(play::new_game({expert}, 3));
    const canvas::Point cell = table.point_of({8, 15});
    table.click(cell);
    CHECK_FALSE(table.session().game().has_started());
    const canvas::Point row = table.place_of("flag mode");
    for (const int x : {30, 30, 30}) {
        table.now += 1s;
        table.click({x, row.y - 2});
    }
    table.click(cell);
    const Position chosen = table.session().cursor;
    CHECK((chosen.column > 15 && !table.session().game().has_started()));
    table.now += 1s;
    table.click(cell);
    CHECK(table.session().game().view().is_open(chosen));
}

TEST_CASE("a scrolling board always has its arrows, and a question moves no button") {
    for (const canvas::Point window :
         {canvas::Point{33, 16}, {33, 20}, {40, 20}, {59, 20}, {31, 34}}) {
        INFO(window.x, "x", window.y);
        Table table;
        table.window = window;
        table.play(play::new_game({expert}, 3));
        table.click(table.point_of(expert.size.centre()));
        table.now += 11s;
        CHECK(std::ranges::any_of(table.canvas().hotspots, [](const canvas::Hotspot& spot) {
            return spot.turn != canvas::Point() && spot.box.width >= 6;
        }));
        const canvas::Point again{table.place_of(" new").x + 2, window.y - 1};
        table.click(again);
        CHECK(table.says("Press the button again"));
        table.now += 1s;
        table.click(again);
        CHECK_FALSE(table.session().game().has_started());
    }
}

TEST_CASE("a finger can read a hint to its end, in any narrow window") {
    for (int columns = 33; columns <= 60; ++columns) {
        Table table;
        table.window = {columns, 20};
        table.play(play::new_game({expert}, 3));
        table.click(table.point_of({4, 7}));
        table.type("i");
        table.context.look.is_tapped = true;
        INFO(table.canvas().text());
        CHECK((table.shows(" next step") || table.says("safe")));
    }
}

TEST_CASE("in the smallest window, every lesson has its words and its buttons") {
    for (const std::string& language : words::languages()) {
        Table table({.language = language});
        const screens::Look& look = table.context.look;
        table.app.open(request::Request{request::Kind::learn}, table.now);
        table.window = {33, 16};
        table.tap(" 1. ");
        for (const learn::Lesson& lesson : learn::course()) {
            INFO(table.canvas().text());
            CHECK(table.shows(screens::tip_for(look, "tip.back", canvas::Key::enter).meaning));
            CHECK(table.shows(screens::tip_for(look, "tip.flag_mode", canvas::Key::enter).meaning));
            const std::u32string words = unicode::decode(learn::lesson_text(look.words, lesson));
            CHECK(table.shows(unicode::encode(words.substr(words.size() - 2))));
            table.type("n");
            table.context.look.is_tapped = true;
        }
    }
}

TEST_CASE("in a tall window Expert stands upright, and is still the same board") {
    Table table;
    table.window = {40, 40};
    table.play(play::new_game({expert}, 3));
    const canvas::Point corner = table.point_of({0, 0});
    CHECK(table.point_of({15, 29}) == canvas::Point{corner.x + 2 * 15, corner.y + 29});
    const Position start = table.session().cursor;
    table.canvas();
    table.type("jjl");
    CHECK(table.session().cursor == Position{start.row + 1, start.column + 2});
    table.click(table.point_of({2, 25}));
    CHECK(table.session().recording().log.at(0).move.at == Position{2, 25});
    CHECK(history_in(table.desk.folder.path()).at(0).contest.level == expert);
}

} // namespace mines::test
