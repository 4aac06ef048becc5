#include "game/learn/demands.hpp"
#include "game/play/daily.hpp"
#include "game/play/dealer.hpp"
#include "table.hpp"

#include <doctest/doctest.h>

namespace mines::test {
namespace {

/// One reveal at the top left leaves a 1-2-1 against the bottom edge.
Recording one_two_one() {
    return recording_from({"...", "...", "*.*"});
}

} // namespace

TEST_CASE("the menu's switch runs through the grades, and says what each asks") {
    Table table;
    const auto rows_of_menu = [&] {
        return table.place_of("Shape").y - table.place_of("Beginner").y;
    };
    const int rows = rows_of_menu();
    CHECK_FALSE(table.shows("Logic alone"));
    table.choose("Guessing");
    for (const auto& [value, line] : {std::pair{"never", "Logic alone"},
                                      {"Easy", "One number at a time"},
                                      {"Medium", "compare two numbers"},
                                      {"Hard", "Once or twice"},
                                      {"Evil", "Three times or more"},
                                      {"fair", "really need is always safe"},
                                      {"strict", "any other is a mine"}}) {
        CHECK((table.shows(value) && table.says(line)));
        CHECK(rows_of_menu() == rows);
        table.type("l");
    }
    CHECK(table.context.settings.dealing == Dealing::plain);
    table.type("hhh");
    table.choose("Expert");
    CHECK(table.shows("Expert, Evil"));
}

TEST_CASE("each grade has a leaderboard of its own") {
    Desk desk;
    for (const Dealing dealing : {Dealing::no_guess, Dealing::medium}) {
        Recording game = ranked_from({"...", "...", "*.*"});
        game.rules.dealing = dealing;
        play::Session session(desk.profile, game);
        play_all(session, "r 1 1; r 3 2");
    }
    store::Store store(desk.folder.path());
    REQUIRE(store.contests().size() == 2);
    for (const Contest& contest : store.contests()) {
        CHECK(store.games(store::GameQuery::leaders(contest), 10).size() == 1);
    }
}

TEST_CASE("where a grade has no board, the nearest is offered and nothing is dealt") {
    Table table;
    table.play(play::new_game({.level = {{4, 4}, 3}, .dealing = Dealing::hard}, 1));
    table.session().cursor = {2, 2};
    table.type(" ");
    CHECK(table.says("No Hard board was found for 4x4/3. Enter tries Medium."));
    CHECK_FALSE(table.session().recording().layout);
    table.type("\r");
    CHECK(table.session().rules().dealing == Dealing::medium);
}

TEST_CASE("the cursor moves while a board is being dealt, and the reveal stays where it was made") {
    Table table;
    table.play(play::new_game({.level = expert, .dealing = Dealing::hard}, 1));
    const Position first = table.session().cursor;
    (void)table.app.take(canvas::Key::space, table.now);
    CHECK(table.app.must_wait(canvas::Key{U'f'}, true));
    CHECK(table.app.must_wait(canvas::Key::left, false)); // Behind a move, it keeps its turn.
    REQUIRE_FALSE(table.app.must_wait(canvas::Key::left, true));
    table.take(canvas::Key::left);
    CHECK(table.session().cursor == Position{first.row, first.column - 1});
    CHECK(first_reveal(table.session().recording()) == first);
}

TEST_CASE("a result says what the board took, and one key shows that moment") {
    Table table;
    table.play(one_two_one());
    for (const Position at : {Position{0, 0}, {2, 1}}) {
        table.session().cursor = at;
        table.type(" ");
    }
    REQUIRE(table.session().game().status() == Status::won);
    table.now += 1s;
    table.type("o");
    CHECK(table.says("This board is Medium. Its hardest pattern: 1-"));
    table.type("b");
    CHECK(table.says("Move 1 of 2"));
    CHECK(table.says("This board is Medium, and here is its hardest step."));
    CHECK(table.painted(settings::Role::clue) > 0);
}

TEST_CASE("the hardest step is placed in a game that passed it, died at it or ended sooner") {
    const auto demands_after = [](const Rows& rows, std::string_view script) {
        Recording game = recording_from(rows);
        game.rules.start = Position();
        for (const Move move : moves_from(script)) {
            game.log.push_back({.move = move});
        }
        return learn::demands_of(game).value();
    };
    const Rows rows{"...", "...", "*.*"};
    const learn::Demands passed = demands_after(rows, "r 1 1; f 3 1; r 3 2");
    CHECK((passed.step == 2 && passed.was_passed && passed.is_in_sight));
    const learn::Demands died = demands_after(rows, "r 1 1; r 3 1");
    CHECK((died.step == 1 && !died.was_passed && died.is_in_sight));
    const learn::Demands sooner = demands_after(rows, "r 2 1; r 3 1");
    CHECK((sooner.hardest && !sooner.was_passed && !sooner.is_in_sight));
    const learn::Demands guessy = demands_after({"..*", "..."}, "r 1 1; r 1 3");
    CHECK((guessy.grade == Dealing::plain && !guessy.hardest));
}

TEST_CASE("the daily gives its grade before the first move") {
    Table table;
    const Recording daily = play::daily_game(20260314);
    const std::string name(rules_of(learn::grade_of(daily).value()).name);
    table.play(daily);
    CHECK(table.says("This board is " + table.context.look.words("value." + name) + '.'));
    table.type(" ");
    CHECK_FALSE(table.says("This board is"));
}

TEST_CASE(
    "the Guessing switch reaches fair guesses, and the game says quietly when one was needed") {
    Table table;
    table.canvas();
    table.type("kkhh");
    CHECK((table.says("Guessing fair") &&
           table.says("A guess that you really need is always safe.")));
    Recording game = ranked_from({".*.", "..*"});
    game.rules.dealing = table.context.settings.dealing;
    table.play(game);
    table.type(keys_to({0, 0}) + " l ");
    CHECK((table.shows("fair guesses") && table.says("That guess was needed, so it was safe.")));
    for (int cell = 0; !table.session().game().is_over(); ++cell) {
        const Position at = table.session().game().size().position_of(cell);
        table.type(table.session().recording().layout->is_mine(at) ? "" : keys_to(at) + ' ');
    }
    CHECK(table.shows("needed guess"));
}

} // namespace mines::test
