#include "game/play/dealer.hpp"
#include "table.hpp"

#include <doctest/doctest.h>

namespace mines::test {

TEST_CASE("a move that does nothing says why, and shows the cells that it is about") {
    Table table(small_cells());
    table.play(ranked_from({"*..", "...", "..*"}));
    const auto cells_shown = [&] { return table.painted(settings::Role::neighbour) / 3; };
    table.type("  ");
    CHECK(table.says("This 2 needs 2 more flags first."));
    CHECK(cells_shown() == 8);
    table.type("f");
    CHECK(table.says("This 2 touches 8 covered cells: not all are mines."));
    table.type("kf ");
    CHECK(table.says("That cell has a flag"));
    CHECK(cells_shown() == 0);
    table.type("hfllfjh ");
    CHECK(table.says("This 2 has 3 flags, which is too many."));
    CHECK(cells_shown() == 3);
    CHECK(table.session().is_ranked());
}

TEST_CASE("the first board says that any cell is safe, but a loaded one does not") {
    Table table;
    table.play(play::new_game({expert}));
    CHECK(table.says("Any cell is safe for your first move."));
    table.type(" ");
    CHECK_FALSE(table.shows("safe"));
    table.play(recording_from({"*."}));
    CHECK_FALSE(table.shows("safe"));
    table.play(play::daily_game(20260314));
    CHECK(table.says("Start on the marked cell"));
}

TEST_CASE("with every flag placed, the screen says what is left to do") {
    Table table;
    table.play(recording_from({".*..", "...."}));
    table.type(keys_to({0, 0}) + " lf");
    CHECK(table.says("open the last 6 cells to win."));
    table.type("lf");
    CHECK(table.says("There are more flags than mines."));
}

} // namespace mines::test
