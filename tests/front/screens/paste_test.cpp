#include "game/play/dealer.hpp"
#include "table.hpp"

#include <doctest/doctest.h>

namespace mines::test {

TEST_CASE("a paste makes no move") {
    Table table;
    table.play(play::new_game({expert}, 2));
    table.type(" \x1B[200~ok lets go all hell\x1B[201~");
    CHECK(table.session().recording().log.size() == 1);
    CHECK(table.says("Pasted text does nothing here."));
}

TEST_CASE("Custom takes a pasted number, and opens a pasted link") {
    Table table;
    table.choose("Custom");
    table.take(canvas::Paste{"123\r"});
    CHECK(table.shows("123"));
    SUBCASE("a link") {
        table.take(
            canvas::Paste{"https://example.org/mines.html#9x9:4,4,m13286aa90ef0de1f049f0\r"});
        CHECK(table.session().rules().start == Position{4, 4});
    }
    SUBCASE("anything else is shown, with what is wrong") {
        table.take(canvas::Paste{"quit now"});
        CHECK(table.shows("quit now_"));
        CHECK_FALSE(table.context.solo.session);
    }
}

} // namespace mines::test
