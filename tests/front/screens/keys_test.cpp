#include "game/play/dealer.hpp"
#include "table.hpp"

#include <doctest/doctest.h>

namespace mines::test {
namespace {

settings::Settings two_handed() {
    return {.key_preset = settings::KeyPreset::two_handed};
}

} // namespace

TEST_CASE(
    "the two-handed block acts on the cursor's neighbours, and leaves the cursor where it is") {
    Table table(two_handed());
    table.play(recording_from({".*.", "*..", "..*"}));
    table.type("qWAsC");
    CHECK(table.board() == "2F.\nF3.\n..F\n");
    CHECK(table.session().cursor == Position{1, 1});
    table.type("hq");
    CHECK(table.says("There is no cell on that side."));
    table.type("d");
    CHECK(table.shows("You won"));
    table.type("q");
    CHECK(table.order == screens::App::Order::none);
    table.type("mq");
    CHECK(table.order == screens::App::Order::quit);
}

TEST_CASE("the block gives way to a player's own keys") {
    settings::Settings settings = two_handed();
    settings.keys.bind(settings::Action::flag, {canvas::Key{U'x'}});
    Table table(settings);
    table.play(recording_from({"...", "...", ".*."}));
    table.type("x");
    CHECK(table.board() == "...\n.F.\n...\n");
}

TEST_CASE("Enter cannot dismiss the end of a game until the hands have stopped") {
    Table table;
    table.play(recording_from({".*."}));
    table.type("\r\r");
    table.now += 600ms; // A held key begins to repeat.
    for (int key = 0; key < 20; ++key) {
        table.type(key % 2 == 0 ? "\r" : "l");
        table.now += 100ms;
    }
    CHECK(table.shows("You lost"));
    table.now += 300ms;
    table.type("\r");
    CHECK_FALSE(table.session().game().is_over());
}

TEST_CASE("the second half of a doubled key or click makes no move on a board that it brought up") {
    Table table;
    table.play(recording_from({"..*.."}));
    const canvas::Point mine = table.point_of({0, 2});
    table.type("hh ll");
    SUBCASE("after a pause") {
        table.type("p  ");
    }
    SUBCASE("after a pause, by mouse") {
        table.type("p");
        table.click(mine);
        table.click(mine);
    }
    SUBCASE("after the help") {
        table.type("?\r\r");
    }
    SUBCASE("after the menu") {
        table.type("m\r\r\r");
    }
    CHECK(table.session().can_move());
    CHECK_FALSE(table.shows("Paused"));
    table.now += 400ms;
    table.type(" ");
    CHECK(table.shows("You lost"));
}

TEST_CASE("a double click neither answers its own question nor leaves the end of a game") {
    Table table;
    table.play(play::daily_game(20260314));
    table.tap("Space reveal");
    table.tap("new");
    table.click(table.place_of("new"));
    CHECK(table.session().is_ranked());

    table.play(recording_from({".*."}));
    table.type("\f");
    table.tap("Space reveal");
    table.now += 150ms;
    table.click(table.place_of("menu"));
    CHECK(table.shows("You lost"));
}

TEST_CASE("a slip beside the block costs neither a game nor its result") {
    Table table(two_handed());
    table.play(recording_from({"..*"}));
    table.type("sR");
    CHECK(table.shows("Press r again"));
    table.type("dr");
    CHECK(table.shows("You lost"));
}

TEST_CASE("a double click on a level opens no cell") {
    Table table;
    const canvas::Point item = table.place_of("Expert");
    table.click(item);
    table.click(item);
    CHECK(table.session().recording().log.empty());
    table.click(table.place_of("menu")); // Quick clicks on different things all count.
    table.click(table.place_of("quit"));
    CHECK(table.order == screens::App::Order::quit);
}

TEST_CASE("a doubled Enter does not make an unfinished game practice") {
    Table table;
    table.play(ranked_from({"..*.."}));
    table.type("hh m");
    table.open_records("Games");
    table.now += 1s;
    table.type("\r\r");
    CHECK(history_in(table.desk.folder.path()).front().is_ranked());
    table.now += 1s;
    table.type("\r");
    CHECK_FALSE(history_in(table.desk.folder.path()).front().is_ranked());
}

TEST_CASE("the daily's ranked try is never given up without a question") {
    for (const std::string_view key : {"n", "r", "\x1BOQ"}) {
        Table table({.quick_restart = true});
        table.play(play::daily_game(20260314));
        table.type(" ");
        table.type(key);
        CHECK(table.says("again to give up today's one ranked try."));
        CHECK(table.session().is_ranked());
        table.type(key);
        CHECK_FALSE(table.session().game().has_started());
    }
}

TEST_CASE("F2 deals again, with one press where the player has asked for that") {
    for (const bool quick : {false, true}) {
        Table table({.quick_restart = quick});
        table.play(play::new_game({expert}));
        table.type(" ");
        table.now += 1min;
        table.type("\x1BOQ");
        CHECK(table.session().game().has_started() != quick);
    }
}

TEST_CASE("under Caps Lock a capital acts as its small letter, unless it ends a broken arrow") {
    Table table;
    table.play(recording_from({"*..", "...", "..*"}));
    table.type("k hFl[C");
    CHECK(table.board() == "F1.\n...\n...\n");
    table.type("CP");
    CHECK(table.session().game().view().is_open({1, 1}));
    CHECK(table.shows("Paused"));
    table.type("Q");
    CHECK(table.order == screens::App::Order::quit);
}

TEST_CASE("an unbound key gets a short notice, on the menu and on the board") {
    Table table;
    table.type("ж");
    CHECK(table.shows("\"ж\" does nothing: use a Latin layout."));
    table.choose("Expert");
    table.type("\x1B[15~");
    CHECK(table.shows("\"F5\" does nothing. ? lists the keys."));
    for (const char* keys : {"5", "px"}) {
        table.type(keys);
        CHECK_FALSE(table.shows("does nothing"));
    }
}

} // namespace mines::test
