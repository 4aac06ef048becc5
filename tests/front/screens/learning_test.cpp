#include "game/learn/course.hpp"
#include "game/play/daily.hpp"
#include "game/play/dealer.hpp"
#include "support/blunders.hpp"
#include "table.hpp"

#include <doctest/doctest.h>

namespace mines::test {
namespace {

void open_flat_edge(Table& table) {
    table.play(ranked_from(flat_edge));
    table.type(keys_to({3, 0}) + ' ');
}

void blunder(Table& table) {
    open_flat_edge(table);
    table.now += 9s;
    table.type(keys_to({1, 0}) + ' ');
    table.now += 1s;
}

void win_daily(store::Profile& profile, int day, Millis time) {
    const auto session = play::session_for_day(profile, day, day, false);
    Instant now;
    for (const Position at : winning_reveals(*session->recording().layout, session->cursor)) {
        session->play(Verb::reveal, at, now);
        now = Instant() + time;
    }
}

} // namespace

TEST_CASE("a loss gives its reason, mentions the course once, and leads to a drill") {
    Table table;
    blunder(table);
    CHECK(table.says("showed to be a mine"));
    CHECK_FALSE(table.says("Pattern")); // Nobody has told this player what one is.
    CHECK(table.says("New here?"));
    table.type("d");
    CHECK(table.shows("Drill: 1-2-1"));
    table.type("\x1B");
    blunder(table);
    CHECK_FALSE(table.says("New here?"));
    CHECK(table.says("Pattern: 1-2-1."));
}

TEST_CASE("a needless guess shows a safe cell and its reason") {
    Table table;
    open_flat_edge(table);
    table.type(keys_to({0, 5}) + ' ');
    CHECK(table.says("No guess was needed"));
    CHECK(table.says("safe: ✓"));
}

TEST_CASE("a pattern's lesson letters its cells step by step, asks last, and has no clock") {
    Table table(small_cells());
    table.choose("Learn");
    table.choose("17. Chain");
    CHECK(table.says("The 2 has 1 known mine, which leaves 1 mine in"));
    CHECK_FALSE(table.says("Open a cell marked"));
    CHECK_FALSE(table.shows("0:00"));
    table.type("ii");
    CHECK(table.shows(" 2  4  B▕ 3  2  1  1"));
    CHECK(table.shows(" A▕ A▕ B▕ ✓▕ 1   ▕  ▕"));
    CHECK(table.says("Open a cell marked"));
    table.type(" ");
    CHECK(table.shows("Right"));
    CHECK_FALSE(table.shows("Right, in"));
}

TEST_CASE("a number keeps its name from one step of a proof to the next") {
    Table table(small_cells());
    table.choose("Learn");
    table.choose("16. Corner");
    table.type("i");
    CHECK(table.says("The lower 2"));
    CHECK_FALSE(table.says("The right 2"));
}

TEST_CASE("a loss's proof is read to its end under Expert, and the board stays put") {
    Table table;
    table.play(play::new_game({expert}, 5));
    const canvas::Point header = table.place_of("Mines");
    table.type(" llllllll ");
    table.now += 1s;
    CHECK(table.says("could be proved safe"));
    for (int turn = 0; table.shows("next step"); ++turn) {
        REQUIRE(turn < 3);
        CHECK(table.place_of("Mines") == header);
        table.type("i");
    }
    CHECK(table.place_of("Mines") == header);
}

TEST_CASE("hints in stages give the cell only at the third asking") {
    settings::Settings settings;
    settings.staged_hints = true;
    Table table(settings);
    open_flat_edge(table);
    table.type("ii"); // The first is asked to confirm, as the game is ranked.
    CHECK(table.says("A safe cell can be proved."));
    table.type("i");
    CHECK(table.says("Look at the lit numbers."));
    CHECK(table.session().cursor.row == 2); // On a clue.
    table.type("i");
    CHECK(table.session().cursor.row == 1);
}

TEST_CASE("every lesson's words fit 80x24 in both languages") {
    for (const char* language : {"en", "zh"}) {
        Table table;
        table.context.look.words = words::Words(language);
        table.app.open(request::Request{request::Kind::learn}, table.now);
        table.type("\r");
        for (const learn::Lesson& lesson : learn::course()) {
            CAPTURE(lesson.name);
            CHECK(table.says(table.context.look.words("lesson." + lesson.name)));
            table.type("n");
        }
    }
}

TEST_CASE("in lesson 1 the first Space is right, and the opening is explained") {
    Table table;
    table.choose("Learn");
    table.choose("1. Open a cell");
    CHECK(table.says("your cursor"));
    table.type(" ");
    CHECK(table.shows("Right"));
    CHECK(table.says("One move opened many cells."));
}

TEST_CASE("a hint that leads to a mine names the key that flags it") {
    Table table;
    table.choose("Learn");
    table.choose("2. Numbers");
    table.type("i");
    CHECK(table.says("Press f to flag it."));
    table.type("f");
    CHECK(table.shows("Right"));
}

TEST_CASE("once a mistake has been explained, the hint key gives a hint again") {
    Table table;
    table.choose("Learn");
    table.choose("6. Your first win");
    table.type(" jjl ");
    CHECK(table.shows("Not this one"));
    table.type("i");
    CHECK((!table.shows("Not this one") && table.says("safe:")));
    table.type(" ");
    CHECK_FALSE(table.shows("Not this one"));
}

TEST_CASE("the menu points to Learn until a game is played, and a daily is new until it is begun") {
    Table table;
    CHECK((table.shows("Choose Learn") && table.shows("new")));
    table.choose("Daily");
    table.now += 1s;
    table.type(" m");
    CHECK_FALSE(table.shows("new"));
    table.type("\x1B[A\x1B[A");
    CHECK((table.shows("mines") && !table.shows("Choose Learn")));
}

TEST_CASE("a Space that does nothing keeps a lesson's proof, and so does the right answer") {
    Table table(small_cells());
    table.window = {120, 35};
    table.choose("Learn");
    table.choose("17. Chain");
    table.type("ii");
    const std::string first_step = "The 2 has 1 known mine, which leaves 1 mine in";
    CHECK(table.says(first_step));
    table.type("k j");
    CHECK(table.says("Open a cell marked"));
    table.type(" ");
    CHECK(table.shows("Right"));
    CHECK(table.says(first_step));
}

TEST_CASE("the first win, in lesson 6, is praised and leads straight to Beginner") {
    Table table;
    table.choose("Learn");
    table.choose("6. Your first win");
    table.type(" ");
    CHECK_FALSE(table.says("marked"));
    for (int move = 0; move < 60 && !table.says("You have won your first board"); ++move) {
        table.type("i ");
    }
    CHECK(table.says("You have won your first board"));
    table.now += 1s;
    table.type("1");
    CHECK(table.shows("aim for 1:00"));
}

TEST_CASE("a lesson is solved by mouse, and then shows as done") {
    Table table(small_cells());
    table.tap("Learn");
    table.tap("1. Open a cell");
    table.tap("▸");
    table.tap("next");
    CHECK(table.shows("Numbers"));
    table.tap("back");
    CHECK(table.shows("done"));
    CHECK(history_in(table.desk.folder.path()).empty());
}

TEST_CASE("a drill of mistakes ends when each is solved") {
    Table table;
    blunder(table);
    table.app.open(
        request::Request{.kind = request::Kind::drill, .seed = 1, .topic = {.is_mistakes = true}},
        table.now);
    table.type("\f");
    CHECK(table.says("You went wrong here, at move 2 of game 1."));
    CHECK_FALSE(table.says("you opened"));
    table.type("kkl ");
    CHECK(table.shows("streak 1"));
    CHECK(table.says("In the game, you opened row 2, column 1."));
    table.now += 1s;
    table.type("\r");
    CHECK(table.says("You have now solved every one of your mistakes."));
}

TEST_CASE("a replay answers at any move, finds its pauses, and plays on as practice") {
    Table table;
    blunder(table);
    table.type("m");
    table.open_records("Games");
    table.type("\rv");
    CHECK(table.says("before move 2, with \"1-2-1\" on the board."));
    table.type("i");
    CHECK(table.says("already has"));
    table.click(table.place_of("!"));
    CHECK(table.says("showed to be a mine"));
    table.type("hr");
    CHECK(table.session().game().cells_left() == 9);
    CHECK(table.shows("practice"));
}

TEST_CASE("Games shows an ID, continues an older game and retries a board") {
    Table table;
    open_flat_edge(table);
    table.type("m");
    blunder(table);
    table.type("m");
    table.open_records("Games");
    table.type("g");
    CHECK(table.shows("Share this board"));
    table.type("\x1B");
    table.type("jc");
    CHECK(table.session().is_under_way());
    CHECK(table.session().id() == 1);
    table.type("mkr");
    CHECK_FALSE(table.session().game().has_started());
    CHECK(table.session().recording().layout->rows() == flat_edge);
}

TEST_CASE("Games keeps its chosen game among imported ones") {
    Table table;
    std::vector<store::Import> games;
    for (const int day : {5, 9, 1}) {
        games.push_back({blundered_game(std::chrono::minutes(day)), Date(std::chrono::days(day))});
    }
    store::Store(table.desk.folder.path()).import("ada", games);
    table.open_records("Games");
    table.type("jgm");
    CHECK(table.shows("▸ 1970-01-0"));
    CHECK(table.place_of("▸ 1970").y == table.place_of("When").y + 2);
}

TEST_CASE("progress judges the games, splits the losses and says what to work on") {
    Table table;
    for (int game = 0; game < 3; ++game) {
        blunder(table);
        table.type("m");
    }
    table.open_records("Progress");
    for (int frame = 0; frame < 3; ++frame) {
        table.canvas();
        table.type("\f");
    }
    CHECK(table.says("Lost by mistake 3"));
    CHECK_FALSE(table.shows("bad luck"));
    CHECK(table.says("There is no time here yet."));
    CHECK(table.says(
        "Work on the pattern \"1-2-1\". It is behind the most mistakes: 3 in your last 3 games"));
}

TEST_CASE(
    "a friend's daily can be watched only after one's own, which gives a place and a streak") {
    Table table;
    const int today = mines::today();
    store::Profile friends(table.desk.folder.path(), "bo");
    win_daily(friends, today, 50s);
    table.open_records("Dailies");
    table.type("v\r");
    CHECK(table.says("Finish that daily yourself first"));

    win_daily(table.desk.profile, play::day_before(today), 70s);
    win_daily(table.desk.profile, today, 60s);
    table.now += 1s;
    table.type("\r");
    CHECK(table.shows("Move "));
    const play::DailyResult result = play::daily_result(table.desk.profile, today).or_throw();
    CHECK(result.place == 2);
    CHECK(result.streak == 2);
    table.type("mm");
    table.type("g");
    CHECK(table.says("place 2 of 2"));
}

} // namespace mines::test
