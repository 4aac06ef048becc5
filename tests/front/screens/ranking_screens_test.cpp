#include "support/sql.hpp"
#include "table.hpp"

#include <doctest/doctest.h>

namespace mines::test {

TEST_CASE(
    "the full screen's own stops keep a game ranked for any time, and a dropped link does not") {
    for (const std::string stop : {"p", "\x1A", "q", "m", ""}) {
        CAPTURE(stop);
        Table table;
        table.play(ranked_from({"..*.", "...."}));
        table.type(keys_to({0, 0}) + ' ' + stop);
        table.take(canvas::SystemRequest::quit);
        run_sql(table.desk.folder.path("games.sqlite"),
                "UPDATE games SET running_at = running_at - 121000");
        table.context.solo.session.reset();
        screens::App app(table.context, table.now);
        app.open(request::Request{request::Kind::resume}, table.now);
        canvas::Canvas canvas(80, 24);
        app.draw(canvas, table.now);
        CHECK(table.session().is_ranked() == !stop.empty());
        CHECK(contains(canvas.text(), "does not rank") == stop.empty());
    }
}

TEST_CASE("until a ranked loss is saved, nothing shows its other mines") {
    Table table({.figures = true});
    table.play(ranked_from({"..*.*", "....*"}));
    table.type(keys_to({0, 0}) + ' ');
    {
        const WriteLock lock(table.desk.folder.path("games.sqlite"));
        table.type("ll ");
        table.now += 1s;
        table.type("vbgsr");
        CHECK(table.says("The other mines stay hidden"));
        CHECK_FALSE(table.shows("Game ID"));
        CHECK(table.session().board().face_at({0, 4}) == Face::covered);
        table.type("uu ");
        CHECK(table.session().board().face_at({0, 4}) == Face::covered);
    }
    table.desk.profile.saves.catch_up(table.now + 1s);
    CHECK(table.session().board().face_at({0, 4}) == Face::mine);
}

TEST_CASE("without assists, only a real chord acts on a number") {
    Table table({.assists = false});
    table.play(ranked_from({".*..", "**.."}));
    table.type(keys_to({0, 0}) + " f");
    table.click(table.point_of({0, 0}), Table::Button::right);
    CHECK(table.session().game().mines_left() == 3);
    CHECK(table.says("chord with both buttons, or c."));

    table.play(ranked_from({"*..", "..."}));
    table.type(keys_to({0, 0}) + "fj  ");
    table.now += 1s;
    table.click(table.point_of({1, 0}));
    CHECK(table.session().game().cells_opened() == 1);
    table.type("c");
    CHECK(table.session().game().cells_opened() == 3);
}

} // namespace mines::test
