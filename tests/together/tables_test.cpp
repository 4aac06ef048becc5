// Matches between clients and a lobby, with no network between them.

#include "front/typed/picture.hpp"
#include "mines/solver/no_guess.hpp"
#include "support/network.hpp"

#include <doctest/doctest.h>

namespace mines::test {
namespace {

using namespace std::chrono_literals;
using State = Player::State;
using Presence = Player::Presence;

template <Mode Game>
struct Pair : Party {
    Pair() : Party(match_config()) {}

    together::Client& ada = open({Game, match_level, 2});
    together::Client& bob = join({.name = "bob"});
};

using RacingPair = Pair<Mode::race>;
using WorkingPair = Pair<Mode::coop>;

std::string cause_of(const together::Client& client) {
    return client.fault() ? client.fault()->cause : "";
}

} // namespace

TEST_CASE_FIXTURE(RacingPair, "a mine in a race is marked, and freezes its player for 5 s") {
    play(ada, "r 3 1");
    CHECK(ada.view().board().face_at({2, 0}) == Face::exploded);
    CHECK(ada.view().board().mines_left() == 2);
    CHECK(bob.view().board().face_at({2, 0}) == Face::covered);
    pass(4999ms);
    CHECK_FALSE(ada.can_move());
    ada.ask(together::Play{together::Play::Act::reveal, {3, 0}},
            network.now); // The referee says no too.
    pass(0ms);
    CHECK_FALSE(ada.view().board().view().is_open({3, 0}));
    pass(1ms);
    play(ada, match_win);
    CHECK(table().winner == 0);
    CHECK(table().players[0].time == 5s);
}

TEST_CASE_FIXTURE(RacingPair,
                  "the others play on, and the record comes when the last has finished") {
    play(bob, match_win);
    CHECK(table().outcome_of(0) == Outcome::lost);
    CHECK(ada.can_move());
    CHECK_FALSE(bob.view().record());
    pass(2s);
    play(ada, match_win);
    REQUIRE(bob.view().record());
    CHECK(bob.view().record()->table.standings() == std::vector{1, 0});
    CHECK(bob.view().record()->board_of(0).layout->rows() == match_rows());
    CHECK(game_at_end(bob.view().record()->board_of(0)).time() == 2s);
}

TEST_CASE_FIXTURE(RacingPair, "a rematch waits for everyone, and keeps the score") {
    play(bob, match_win);
    bob.ask(together::TableCommand::rematch, network.now);
    settle();
    CHECK(table().matches == 1);
    ada.ask(together::TableCommand::rematch, network.now);
    settle();
    CHECK(table().matches == 2);
    CHECK(bob.view().board().cells_left() == 6);
    play(bob, match_win);
    CHECK(table().players[1].wins == 2);
    CHECK_FALSE(ada.fault());
}

TEST_CASE_FIXTURE(RacingPair, "whoever is left in a race has won, and may still clear the board") {
    ada.leave(network.now);
    settle();
    CHECK(table().outcome_of(0) == Outcome::abandoned);
    CHECK(table().outcome_of(1) == Outcome::won);
    play(bob, match_win);
    CHECK(table().players[1].state == State::cleared);

    const together::Client& cy = join({.name = "cy"});
    bob.ask(together::TableCommand::rematch, network.now);
    settle();
    CHECK(cy.can_move());
    CHECK(cy.view().table()->players.size() == 2);
}

TEST_CASE_FIXTURE(RacingPair, "a dropped player has 60 s to take the seat back, board and all") {
    play(bob, "f 1 5; r 4 1");
    const together::Hello hello = bob.hello();
    bob.hang_up();
    settle();
    CHECK(ada.view().table()->players[1].presence == Presence::away);
    CHECK(cause_of(join({.name = "bob"})) == "refused.full");
    SUBCASE("in time") {
        pass(59s);
        const together::Client& back = join(hello);
        CHECK(typed::labelled_picture(back.view().board()) ==
              typed::labelled_picture(bob.view().board()));
        CHECK(back.view().clock(network.now) == 59s);
        pass(10s);
        CHECK(ada.view().table()->players[1].presence == Presence::here);
    }
    SUBCASE("too late") {
        pass(60s);
        CHECK(cause_of(join(hello)) == "refused.full");
        CHECK(table().winner == 0);
    }
}

TEST_CASE_FIXTURE(RacingPair, "a move that is on its way at a hang-up is there on the return") {
    const together::Hello hello = bob.hello();
    network.delay = [] { return 100ms; };
    bob.play({Verb::flag, {0, 4}}, network.now);
    bob.hang_up();
    network.delay = [] { return 0ms; };
    pass(1s);
    CHECK(join(hello).view().board().face_at({0, 4}) == Face::flag);
}

TEST_CASE_FIXTURE(RacingPair, "a client dials again by itself, and sends what was lost") {
    network.is_down = true;
    bob.play({Verb::reveal, {3, 0}}, network.now);
    Network::cut(*network.wires[1]);
    pass(1s);
    CHECK(bob.is_reconnecting());
    SUBCASE("the network comes back") {
        network.is_down = false;
        pass(1s);
        pass(1s);
        CHECK_FALSE(bob.is_reconnecting());
        CHECK(bob.view().board().view().is_open({3, 0}));
    }
    SUBCASE("a tunnel shuts every link for a while") {
        network.shuts_links = true;
        for (int second = 0; second < 5; ++second) {
            pass(1s);
        }
        CHECK(bob.is_host_missing());
        network.is_down = false;
        pass(1s);
        CHECK(bob.view().board().view().is_open({3, 0}));
    }
    SUBCASE("it does not") {
        pass(61s);
        CHECK(cause_of(bob) == "match.host_gone");
    }
}

TEST_CASE_FIXTURE(RacingPair, "a ticket takes its seat from a connection that has not closed") {
    CHECK(join(bob.hello()).can_move());
    CHECK(cause_of(bob) == "refused.replaced");
}

TEST_CASE_FIXTURE(RacingPair, "nothing is left of a table once its players have gone") {
    const together::Client& watcher = join({.name = "cy", .watches = true});
    ada.leave(network.now);
    bob.hang_up();
    settle();
    pass(59s);
    CHECK_FALSE(network.lobby.is_empty());
    pass(1s);
    CHECK(network.lobby.is_empty());
    CHECK_FALSE(network.lobby.wake_at());
    CHECK(watcher.view().record());
}

TEST_CASE_FIXTURE(RacingPair, "a race's watcher sees progress, and the boards only afterwards") {
    play(ada, "r 4 1");
    const together::Client& watcher = join({.name = "cy", .watches = true});
    play(bob, match_win);
    CHECK(watcher.view().table()->players[0].opened == 12);
    CHECK_FALSE(contains(network.wires[2]->heard, R"("type":"cells")"));
    CHECK_FALSE(watcher.view().record());
    ada.leave(network.now);
    settle();
    CHECK(watcher.view().record().value().boards.size() == 2);
}

TEST_CASE("a host who goes loses an open race, and everyone gets the record") {
    together::LobbyConfig config = match_config();
    config.closes_with_host = true;
    Party party(config);
    together::Client& host = party.open({Mode::race, match_level, 3});
    const together::Client& bob = party.join({.name = "bob"});
    together::Client& cy = party.join({.name = "cy"});
    party.play(cy, "r 4 1");
    std::vector order{2, 1, 0};
    SUBCASE("while ahead") {
        party.play(host, "r 4 1; r 4 2");
        host.leave(party.network.now);
        CHECK(host.view().record().value().table.outcome_of(0) == Outcome::abandoned);
    }
    SUBCASE("without a word") {
        Network::cut(*party.network.wires.front());
    }
    SUBCASE("but keeps one that is won") {
        party.play(host, match_win);
        host.leave(party.network.now);
        order = {0, 2, 1};
    }
    party.settle();
    CHECK(cause_of(bob) == "match.host_gone");
    CHECK(bob.view().record().value().table.standings() == order);
    CHECK(cy.view().record().value().table.winner == order.front());
}

TEST_CASE("the first to give up comes last, and one who never returns gave up on dropping") {
    Party party(match_config());
    together::Client& ada = party.open({Mode::race, match_level, 4});
    together::Client& bob = party.join({.name = "bob"});
    together::Client& cy = party.join({.name = "cy"});
    const together::Client& dee = party.join({.name = "dee", .plays_on = false});
    party.play(ada, "r 4 1; r 4 2");
    party.play(bob, "r 4 1");
    ada.leave(party.network.now);
    bob.hang_up();
    party.pass(1s);
    party.pass(1s);
    cy.leave(party.network.now);
    party.pass(time_to_return);
    CHECK(dee.view().record().value().table.standings() == std::vector{3, 2, 1, 0});
}

TEST_CASE("no table waits for another's board or bots") {
    std::vector<together::SlowWork> waiting;
    bool is_slow = false;
    together::LobbyConfig config = match_config();
    config.run_aside = [&](const together::SlowWork& work, Instant now) {
        is_slow ? waiting.push_back(work) : work()(now);
    };
    Party party(config);
    together::Client& ada = party.open({Mode::race, match_level, 2});
    is_slow = true;
    const together::Client& bob = party.open({Mode::race, match_level, 2}, {bot_rival(5)});
    ada.ask(bot_rival(5), party.network.now);
    party.settle();
    party.play(ada, match_win);
    CHECK(ada.view().table()->winner == 0);
    CHECK_FALSE(bob.view().table());

    is_slow = false;
    REQUIRE(waiting.size() == 2); // A board, and the thought of a bot whose match is over.
    for (const together::SlowWork& work : waiting) {
        party.network.lobby.resume(work(), party.network.now);
    }
    party.settle();
    party.pass(1min);
    CHECK(bob.view().table()->winner == 1);
}

TEST_CASE("the countdown shows no cell, and stops if someone leaves") {
    Party party;
    together::Client& ada = party.clients.emplace_back(
        party.network.nearby(), together::Hello{.name = "ada", .opens = Terms()},
        std::vector<Rival>(), party.network.now);
    party.settle();
    party.join({.name = "ada"}).leave(party.network.now);
    party.pass(5s);
    CHECK(party.table().phase == Phase::waiting);
    party.join({.name = "ada"});
    CHECK(party.table().players[1].name == "ada #2");
    party.pass(2999ms);
    CHECK_FALSE(ada.view().board().has_started());
    party.pass(1ms);
    CHECK(ada.can_move());
}

TEST_CASE_FIXTURE(WorkingPair, "co-op shares a board and three lives, and says who did what") {
    play(ada, "r 4 1; r 3 1");
    const together::Client& watcher = join({.name = "cy", .watches = true});
    bob.move_cursor({3, 3}, network.now);
    settle();
    CHECK(watcher.view().table()->players[1].cursor == Position{3, 3});
    CHECK(watcher.view().board().seat_at({2, 0}) == 0);
    play(bob, "r 1 5");
    CHECK(table().lives() == 1);
    SUBCASE("cleared") {
        play(bob, "c 4 1; r 4 5"); // The mine that went off stands for its flag.
        CHECK(table().outcome_of(0) == Outcome::won);
        CHECK(table().players[0].opened == 1);
        CHECK(table().players[1].opened == 5);
        CHECK(game_at_end(ada.view().record().value().board_of(1)).status() == Status::won);
    }
    SUBCASE("lost") {
        play(ada, "r 4 3");
        CHECK(table().outcome_of(1) == Outcome::lost);
        CHECK(game_at_end(bob.view().record().value().board_of(1)).status() == Status::lost);
    }
}

TEST_CASE_FIXTURE(WorkingPair, "two who flag one cell at the same moment leave it flagged") {
    ada.play({Verb::flag, {0, 4}}, network.now);
    SUBCASE("before either has heard") {}
    SUBCASE("just after the other's flag has appeared") {
        pass(0ms);
        pass(300ms);
    }
    play(bob, "f 1 5");
    CHECK(ada.view().board().face_at({0, 4}) == Face::flag);
    CHECK(bob.view().board().face_at({0, 4}) == Face::flag);
    pass(500ms);
    play(bob, "f 1 5");
    CHECK(ada.view().board().face_at({0, 4}) == Face::covered);
}

TEST_CASE_FIXTURE(WorkingPair, "a flag shows at once on a slow link, and never flickers") {
    network.delay = [] { return 100ms; };
    for (const Face face : {Face::flag, Face::covered, Face::flag}) {
        ada.play({Verb::flag, {0, 4}}, network.now);
        CHECK(ada.view().board().face_at({0, 4}) == face);
        pass(20ms);
    }
    for (int step = 0; step < 30; ++step) {
        pass(10ms);
        CHECK(ada.view().board().face_at({0, 4}) == Face::flag);
    }
    CHECK(ada.view().unanswered().empty());
}

TEST_CASE("a ticket takes its own seat back at a table that is still waiting") {
    Party party;
    party.open({.seats = 3});
    const together::Client& before = party.join({.name = "bob"});
    party.join({.name = "bob", .ticket = before.hello().ticket});
    CHECK(party.table().players.size() == 2);
    CHECK(cause_of(before) == "refused.replaced");
}

TEST_CASE("a match on the three levels opens at most a third of the safe cells") {
    for (Seed seed = 0; seed < 90; ++seed) {
        Party party({}, seed);
        party.open({.level = standard_levels_in(all_shapes[seed % 3])[seed / 3 % 3],
                    .dealing = seed < 45 ? Dealing::no_guess : Dealing::medium},
                   {bot_rival(1)});
        CHECK(3 * party.table().players.at(0).opened <= party.table().safe_cells());
        CHECK(party.table().players[0].opened > 0);
    }
}

TEST_CASE_FIXTURE(RacingPair, "a rematch goes on without someone who neither answers nor plays") {
    play(ada, match_win);
    ada.ask(together::TableCommand::rematch, network.now);
    settle();
    pass(29s);
    play(bob, "r 4 1");
    pass(29s);
    CHECK(cause_of(bob).empty());
    pass(1s);
    CHECK(cause_of(bob) == "match.no_answer");
    CHECK(bob.view().record());
    CHECK((table().phase == Phase::waiting && table().players.size() == 1));
}

TEST_CASE_FIXTURE(RacingPair, "nobody loses a seat to a rematch that is no longer wanted") {
    play(ada, match_win);
    ada.ask(together::TableCommand::rematch, network.now);
    ada.leave(network.now);
    pass(31s);
    CHECK(cause_of(bob).empty());
    bob.ask(together::TableCommand::stop, network.now);
    settle();
    join({.name = "di"});
    pass(31s);
    CHECK(cause_of(bob) == "match.no_answer");
}

TEST_CASE("only the leader changes the terms, and terms with no board leave the table as it was") {
    Party party;
    together::Client& ada = party.open({.seats = 3});
    together::Client& bob = party.join({.name = "bob"});
    bob.ask(Terms{.level = expert}, party.network.now);
    party.settle();
    CHECK(party.table().terms.level == beginner);
    ada.ask(Terms{.level = {{2, 2}, 1}}, party.network.now);
    party.settle();
    CHECK(bob.view().board().size() == Size{2, 2});
    ada.ask(together::TableCommand::start, party.network.now);
    party.settle();
    CHECK((bob.can_move() && bob.view().board().size() == beginner.size));
}

TEST_CASE_FIXTURE(WorkingPair, "one player cannot use up the flags of the others") {
    for (int change = 0; change < 2 * most_flags + 1; ++change) {
        play(bob, "f 4 1");
        pass(10ms);
    }
    CHECK(ada.view().board().face_at({3, 0}) == Face::covered);
    play(ada, "f 1 5");
    CHECK(bob.view().board().face_at({0, 4}) == Face::flag);
}

TEST_CASE_FIXTURE(RacingPair, "a watcher who comes and goes sends the players few tables") {
    const std::string& heard = network.wires[1]->heard;
    const auto before = std::ranges::count(heard, '\n');
    for (int visit = 0; visit < 600; ++visit) {
        join({.watches = true}).leave(network.now);
        clients.pop_back();
    }
    join({.watches = true});
    pass(1s);
    CHECK(std::ranges::count(heard, '\n') - before < 50);
    CHECK(bob.view().table()->watchers == 1);
}

TEST_CASE("an invitation is read as people send it") {
    for (const char* text : {"127.0.0.1:7777/abc23", "minesweeper join 127.0.0.1:7777/abc23\r\n",
                             "try \"minesweeper join 127.0.0.1:7777/ABC23\"",
                             "join 127.0.0.1:7777/abc23.", "１２７.０.０.１：７７７７／abc23"}) {
        CHECK(together::parse_invitation(text).command() ==
              "minesweeper join 127.0.0.1:7777/abc23");
    }
    CHECK(together::parse_invitation("[::1]:9/a").address == "[::1]:9");
    for (const char* text : {"", "/", "a:1/", "a/b", "a:0/b", "a:65536/b", "[::1/b", "a:1/b\x1B"}) {
        CHECK(contains(complaint_of([&] { return together::parse_invitation(text); }),
                       "not an invitation"));
    }
    CHECK(together::parse_address(":7").text() == "127.0.0.1:7");
    CHECK(together::parse_address("::1").text() == "[::1]:0");
}

TEST_CASE("a table's grade is told to all, and its board has it") {
    Party party;
    together::Client& ada = party.open({.level = beginner, .dealing = Dealing::hard});
    const together::Client& bob = party.join({.name = "bob"});
    CHECK(bob.view().table()->terms.dealing == Dealing::hard);
    ada.leave(party.network.now);
    party.settle();
    party.clients.back().ask(together::TableCommand::stop, party.network.now);
    party.settle();
    const Recording board = bob.view().record().value().board_of(1);
    CHECK(board.rules.dealing == Dealing::hard);
    CHECK(solver::grade_of(*board.layout, board.rules.start.value()) == Dealing::hard);
}

TEST_CASE("a table whose grade has no board is refused, with the nearest that has") {
    Party party;
    const together::Client& ada = party.open({.level = {{4, 4}, 3}, .dealing = Dealing::evil});
    CHECK(words::Words().explain(ada.fault().value()) ==
          "No evil board was found for 4x4/3: try medium.");
}

} // namespace mines::test
