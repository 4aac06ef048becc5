#include "game/learn/judging.hpp"
#include "game/play/dealer.hpp"
#include "support/replay_files.hpp"
#include "table.hpp"

#include <doctest/doctest.h>

namespace mines::test {

TEST_CASE("a hint needs a second press in a ranked game, and goes to its cell") {
    Table table(small_cells());
    table.play(ranked_from({".*...*."}));
    table.type("h hh i");
    CHECK(table.session().is_ranked());
    table.type("i");
    CHECK_FALSE(table.session().is_ranked());
    CHECK(table.shows(" 1  ✱▕ 1  ✓▕  ▕  ▕  ▕"));
    CHECK(table.says("so its other cell is safe"));
    CHECK(table.session().cursor == Position{0, 3});
}

TEST_CASE("asking for help before the first reveal costs nothing") {
    Table table;
    table.play(play::new_game({}));
    table.type("iioo");
    CHECK(table.session().is_ranked());
    CHECK(table.says("the first reveal is safe"));
}

TEST_CASE("the odds can be read without colour, and follow the game") {
    Table table(small_cells(), {.colours = 0, .unicode = false});
    table.play(recording_from({"*.......*..."}));
    table.type("\x1B[Hl oh");
    CHECK(table.shows("50| 1 50|__|__|"));
    CHECK(table.says("Mine chance away from numbers: 11.1%"));
    CHECK(table.says("This cell: 50.0%"));
    table.context.look.cell_size = settings::CellSize{2, 1};
    CHECK(table.shows("%|1 %|_|_|"));
    CHECK(table.shows("%  under 65%"));
    table.context.look.cell_size = small_cells().cell_size;
    table.type("ll h h");
    CHECK(table.shows("_*| 1"));
    table.type("o");
    CHECK(table.shows("__| 1"));
}

TEST_CASE("a loss gets its verdict, and the review jumps between gambles") {
    Table table;
    table.play(recording_from({"*..*..*."}));
    table.type("\x1B[Hl l ll h ");
    CHECK(table.shows("You lost"));
    CHECK(table.says("so that is a mine"));

    table.type("v");
    CHECK(table.shows("Move 2 of 4"));
    table.type("\t");
    CHECK(table.shows("Move 3 of 4"));
    table.type("\x1B[Z");
    CHECK(table.shows("Move 2 of 4"));
}

TEST_CASE("where no no-guess board is found, fewer mines are offered") {
    Table table;
    table.play(play::new_game({.level = {{3, 3}, 7}, .dealing = Dealing::no_guess}));
    table.type("hk ");
    CHECK(table.says("No no-guess board was found for 3x3/7. Enter tries 2"));
    CHECK_FALSE(table.session().recording().layout);
    table.type("\r ");
    CHECK(table.session().recording().layout->level().mines == 2);
    CHECK(table.session().rules().dealing == Dealing::no_guess);
}

TEST_CASE("the menu has a switch for no-guess boards") {
    Table table;
    table.choose("Expert");
    table.type("m");
    table.choose("Guessing");
    table.type("mn");
    CHECK(table.shows("Expert, no-guess"));
}

TEST_CASE("odds that are estimates say so, and no estimated verdict is kept") {
    Table table;
    table.play(lattice_game(40));
    table.type("po");
    CHECK(table.says("These odds are only estimates."));
    CHECK_FALSE(learn::judge_game(1, lattice_game(40)).blunders);
    CHECK(learn::judge_game(1, lattice_game(6)).blunders);
}

} // namespace mines::test
