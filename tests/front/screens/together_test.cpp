#include "game/play/match_session.hpp"
#include "game/words/matches.hpp"
#include "support/network.hpp"
#include "table.hpp"

#include <doctest/doctest.h>

namespace mines::test {
namespace {

/// Two full screens on one network.
struct Friends {
    explicit Friends(together::LobbyConfig config = {}, const settings::Settings& settings = {})
        : network(std::move(config)), ada(settings, {}, &network), bob({}, {}, &network) {
        bob.desk.profile.player = "bob";
    }

    void pass(Millis time = {}) {
        ada.now = bob.now = network.now += time;
        for (int round = 0; round < 3; ++round) {
            network.carry();
            ada.canvas();
            bob.canvas();
        }
    }

    void open(Terms terms, std::vector<Rival> rivals = {}) {
        ada.app.open(
            screens::ToTable{{network.nearby(), {.opens = terms}, std::move(rivals)}, true},
            ada.now);
        pass();
    }

    void begin(Mode mode) {
        open({mode, match_level});
        bob.type("t");
        bob.choose("Join ada");
        pass();
        pass(3s);
    }

    void reveal(Table& player, std::string_view script) {
        for (const Move move : moves_from(script)) {
            player.type(keys_to(move.at) + ' ');
            pass();
        }
    }

    Network network;
    Table ada;
    Table bob;
};

struct FriendsOnKnownBoard : Friends {
    FriendsOnKnownBoard() : Friends(match_config()) {}
};

} // namespace

TEST_CASE_FIXTURE(Friends, "a race is two keys from the menu, and a rematch is one") {
    ada.type("t\r");
    pass();
    CHECK(ada.shows("Starts in 3"));
    CHECK(ada.shows("Bot 1"));
    pass(3s);
    for (const char* key : {"i", "o", "u", "p", "\x1A"}) {
        ada.type(key);
        CHECK(ada.says("A match has no hints, odds, undo or pause."));
        CHECK(ada.order == screens::App::Order::none);
    }
    pass(10min);
    CHECK(ada.shows("You lost"));
    CHECK(ada.says("Wins: Bot 1 (1), You (0)"));
    ada.type("p");
    pass();
    CHECK(ada.shows("side by side"));
    ada.type("n");
    pass();
    CHECK(ada.shows("Starts in 3"));
    ada.type("m");
    ada.choose("Your record");
    CHECK(ada.says("Bot 1 0 1"));
    CHECK(network.lobby.is_empty());
}

TEST_CASE_FIXTURE(Friends, "the menu shows who is waiting, and opens no link to find out") {
    open({});
    pass(2s);
    CHECK(bob.shows("ada is waiting"));
    CHECK(network.wires.size() == 1);
    CHECK_FALSE(ada.app.wake_at(ada.now));
    ada.type("3");
    pass();
    pass(2s);
    CHECK(ada.shows("Bot 3"));
    CHECK_FALSE(bob.shows("is waiting"));
    bob.type("t");
    bob.choose("Watch ada");
    pass();
    pass(2s);
    CHECK(bob.shows("Bot 3"));
    CHECK_FALSE(bob.shows("Mines"));
}

TEST_CASE("Expert with three rivals, or fifteen, fits 80x24 and stays put, in each language and in "
          "ASCII") {
    for (const settings::Settings& settings :
         {settings::Settings{}, settings::Settings{.language = "zh"},
          settings::Settings{.ascii = true}}) {
        Friends friends({}, settings);
        const int rivals = settings.ascii ? 15 : 3;
        std::vector<Rival> bots(rivals, bot_rival(1));
        bots[0] = bot_rival(5);
        friends.open({Mode::race, expert, rivals + 1}, bots);
        const auto shows_all_rows = [&] {
            const canvas::Canvas canvas = friends.ada.canvas();
            const int top = friends.ada.place_of(friends.ada.context.look.words("game.mines")).y;
            return std::ranges::count_if(std::views::iota(top + 1, 23), [&](int y) {
                       return canvas.at({10, y}).style.paper != canvas::terminal_colour &&
                              canvas.at({69, y}).style.paper != canvas::terminal_colour;
                   }) >= 16;
        };
        for (const Millis time : {0s, 4s, 90s}) {
            friends.pass(time);
            INFO(friends.ada.text());
            CHECK(shows_all_rows());
            CHECK(std::ranges::count(friends.ada.text(), '%') >= (time == 90s ? 3 : 4));
            CHECK((!settings.ascii ||
                   std::ranges::all_of(friends.ada.text(), [](char byte) { return byte > 0; })));
        }
        CHECK(friends.network.lobby.tables().at(0).is_decided);
    }
}

TEST_CASE("every page of a match draws in any window") {
    for (const Mode mode : {Mode::race, Mode::coop}) {
        Friends friends;
        friends.open({mode, standard_levels_in(Shape::hex)[0], 8}, std::vector(6, bot_rival(5)));
        for (const char* keys : {"", "5", "", "", "", "r"}) {
            friends.ada.type(keys);
            friends.pass();
            friends.pass(2s);
            for (const canvas::Point size : {canvas::Point{1, 1}, {12, 5}, {40, 12}, {200, 60}}) {
                CHECK(std::ranges::count(friends.ada.text(size.x, size.y), '\n') == size.y);
            }
        }
    }
}

TEST_CASE_FIXTURE(FriendsOnKnownBoard, "a race shows a freeze, the places, and then both boards") {
    begin(Mode::race);
    reveal(bob, "r 3 1");
    CHECK(bob.says("You hit a mine: frozen for 5 s"));
    CHECK(ada.shows("frozen 5 s"));
    reveal(ada, match_win);
    CHECK(ada.shows("You won"));
    ada.type("\r"); // It was meant for the board.
    ada.type("r");
    CHECK(ada.says("The replays come once everyone has finished."));
    pass(5s);
    CHECK_FALSE(network.lobby.tables().at(0).players[0].wants_rematch);
    reveal(bob, match_win);
    CHECK(bob.shows("You lost"));
    bob.type("r\x1B[F");
    CHECK(bob.says("1 ada 0:00.00 2 You 0:05.00"));
    bob.type("\x1Bv\x1B[F");
    CHECK(bob.shows("Cleared in 0:05.00"));
}

TEST_CASE_FIXTURE(FriendsOnKnownBoard,
                  "co-op names a teammate's cursor and hit, and tints what each opened") {
    begin(Mode::coop);
    const std::string before = ada.text();
    bob.type(keys_to({0, 0}));
    pass();
    CHECK(ada.text().rfind("bob") != before.rfind("bob"));
    reveal(bob, "r 3 1");
    CHECK(ada.says("bob hit a mine: 2 lives left."));
    const int tinted = ada.painted(settings::Role::risk_low);
    reveal(bob, match_win);
    pass(5s);
    CHECK(ada.shows("You won together"));
    CHECK(ada.painted(settings::Role::risk_low) > 2 * tinted);
}

TEST_CASE_FIXTURE(FriendsOnKnownBoard,
                  "leaving asks first, and a dropped connection keeps the seat") {
    begin(Mode::race);
    ada.type("?");
    CHECK(ada.shows("Together ("));
    ada.type("\x1Bm");
    CHECK(ada.says("Leaving gives the match up."));
    bob.take(canvas::SystemRequest::quit);
    pass();
    CHECK(ada.shows("away"));
    screens::App again(bob.context, bob.now);
    canvas::Canvas canvas(80, 24);
    again.draw(canvas, bob.now);
    CHECK(contains(canvas.text(), "your seat is kept"));
    (void)again.take(canvas::Key{U't'}, bob.now);
    (void)again.take(canvas::Key::enter, bob.now);
    pass();
    CHECK_FALSE(ada.shows("away"));
}

TEST_CASE_FIXTURE(Friends,
                  "a host shows its line, a friend pastes it, and a kiosk offers neither") {
    ada.type("t");
    ada.choose("Host a table");
    CHECK(ada.shows("Who may join?"));
    ada.choose("Only this machine");
    pass();
    const std::string line = "minesweeper join 127.0.0.1:7/" + network.lobby.tables().at(0).code;
    CHECK(ada.shows(line));
    CHECK_FALSE(ada.app.wants_mouse());
    bob.type("t");
    bob.choose("Join a host");
    bob.type("q\r");
    CHECK(bob.says("\"q\" is not an invitation"));
    bob.type("\x15" + line + '\r');
    pass();
    CHECK(bob.shows("Starts in 3"));

    Table guest({}, {}, &network);
    guest.context.host.guest = &guest.guest;
    guest.type("t");
    CHECK(guest.shows("Open a table"));
    CHECK_FALSE(guest.shows("Host"));
    CHECK_FALSE(guest.shows("host"));
}

TEST_CASE_FIXTURE(Friends,
                  "the leaderboard shows each player's best, and Enter races a friend's ghost") {
    store::Profile friends(ada.desk.folder.path(), "cy");
    for (int seconds = 1; seconds <= 12; ++seconds) {
        play::Session session(seconds < 12 ? ada.desk.profile : friends, ranked_from(match_rows()));
        play_all(session, "r 1 1");
        play_all(session, match_win, Instant(std::chrono::seconds(seconds)));
    }
    ada.open_records("Leaderboard");
    CHECK(ada.says("2 cy 0:12.00"));
    ada.type("v");
    CHECK(ada.says("12 cy 0:12.00"));
    ada.type("vj\r");
    ada.choose("Race their ghost");
    pass();
    CHECK(ada.shows("cy's ghost"));
    pass(15s);
    CHECK(ada.says("cy's ghost cleared it in 0:12.00."));
}

TEST_CASE_FIXTURE(FriendsOnKnownBoard, "in co-op, one key points at a cell for a few seconds") {
    begin(Mode::coop);
    ada.type(keys_to({3, 4}) + 'i');
    pass();
    CHECK(bob.says("ada points at row 4, column 5."));
    CHECK(bob.painted(settings::Role::bad) > 0);
    pass(5s);
    CHECK_FALSE(bob.shows("points"));
}

TEST_CASE_FIXTURE(Friends, "the first player changes the game between matches, and all play it") {
    open({.level = expert, .seats = 3}, {bot_rival(5)});
    bob.type("t");
    CHECK(bob.shows("▸ Join ada"));
    bob.type("\r");
    for (int second = 0; second < 300 && !bob.shows("You lost"); ++second) {
        pass(1s);
    }
    ada.type("oljljj\r");
    pass();
    CHECK(bob.says("Next: Co-op, Beginner."));
    bob.type("n");
    pass();
    pass(3s);
    CHECK((bob.shows("Mines 10") && bob.shows("3 lives") && ada.shows("Mines 10")));
}

TEST_CASE_FIXTURE(Friends, "a page that covers the table closes when the match starts") {
    for (const char* key : {"o", "?"}) {
        open({.level = match_level});
        ada.type(key);
        bob.type("t");
        bob.choose("Join ada");
        pass();
        CHECK(ada.shows("Starts in 3"));
        pass(3s);
        pass(12s);
        CHECK((ada.shows("0:12") && bob.shows("0:12")));
        ada.type("mm");
        pass();
        bob.type("mm");
    }
}

TEST_CASE_FIXTURE(Friends, "a review gives way to a rematch that could cost the seat") {
    open({.level = expert, .seats = 3}, {bot_rival(5)});
    bob.type("t\r");
    for (int second = 0; second < 300 && !bob.shows("You lost"); ++second) {
        pass(1s);
    }
    ada.type("p");
    bob.type("p");
    pass();
    bob.type("r");
    REQUIRE_FALSE(bob.shows("You lost"));
    ada.type("n");
    pass();
    CHECK(bob.says("A rematch is asked for by ada."));
}

TEST_CASE("a person's name cannot pass for the reader or for a bot") {
    const words::Words words;
    CHECK(words::player_title(words, {.name = "Bot 1"}, 20) == "\"Bot 1\"");
    CHECK(words::player_title(words, {.name = "You"}, 20) == "\"You\"");
    CHECK(words::player_title(words, {.name = "Botany"}, 20) == "Botany");
}

TEST_CASE("a game ID pasted into Custom is played, even one that comes in several lines") {
    Table table;
    table.choose("Custom");
    table.type("5x4:0,0,u08\r");
    CHECK_FALSE(table.context.solo.session);
    table.type("204\r");
    REQUIRE(table.context.solo.session);
    CHECK(table.session().recording().layout->rows() == match_rows());
    CHECK_FALSE(table.session().is_ranked());
}

} // namespace mines::test
