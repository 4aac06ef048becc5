// Neither end trusts the other.

#include "support/network.hpp"

#include <doctest/doctest.h>

namespace mines::test {
namespace {

using namespace std::chrono_literals;

struct Door : Party {
    Door() : Party(match_config()) {}

    /// Gives all that the lobby has said on a new connection that sent these bytes.
    const std::string& knock(const std::string& bytes) {
        links.push_back(network.remote({"host:7"}).dial());
        links.back()->send(bytes);
        settle();
        return network.wires.back()->heard;
    }

    [[nodiscard]] std::string hello(const std::string& code = "") const {
        return encode(together::ClientMessage(
            together::Hello{.name = "eve", .code = code.empty() ? ada.hello().code : code}));
    }

    together::Client& ada = open({Mode::race, match_level, 2});
    std::vector<std::unique_ptr<together::Link>> links;
};

std::string refusal(const std::string& reason) {
    return R"("reason":")" + reason + '"';
}

} // namespace

TEST_CASE_FIXTURE(Door,
                  "a client past a limit is dropped with the reason, and the other plays on") {
    std::string sent;
    std::string reason = "bad_message";
    SUBCASE("a long line, before it has ended") {
        sent = std::string(together::longest_client_line + 1, ' ');
        reason = "too_long";
    }
    SUBCASE("a flood") {
        sent = std::string(together::lines_in_a_burst, '\n');
        reason = "too_fast";
    }
    SUBCASE("a cell off the board") {
        sent = R"({"type":"move","act":"reveal","at":[5,1]})"
               "\n";
    }
    SUBCASE("a number that is not whole") {
        sent = R"({"type":"move","act":"reveal","at":[1.5,1]})"
               "\n";
    }
    SUBCASE("a number that would wrap") {
        sent = R"({"type":"cursor","at":[4294967297,1]})"
               "\n";
    }
    SUBCASE("deep brackets") {
        sent = std::string(4000, '[') + '\n';
    }
    SUBCASE("a second hello") {
        sent = hello();
    }
    CHECK(contains(knock(hello() + sent), refusal(reason)));
    play(ada, match_win);
    CHECK(table().winner == 0);
}

TEST_CASE_FIXTURE(Door, "a client keeps within the rate, and no move of a burst is lost") {
    together::Client& bob = join({.name = "bob"});
    for (int flag = 0; flag < 3 * together::lines_in_a_burst + 1; ++flag) {
        bob.ask(
            together::Play{flag % 2 == 0 ? together::Play::Act::flag : together::Play::Act::unflag,
                           {0, 4}},
            network.now);
    }
    while (bob.wake_at()) {
        pass(500ms);
    }
    CHECK_FALSE(bob.fault());
    CHECK(bob.view().board().face_at({0, 4}) == Face::flag);
}

TEST_CASE_FIXTURE(Door, "another version, a stranger's table and silence are refused") {
    CHECK(contains(knock(R"({"type":"hello","version":2,"name":[]})"
                         "\r\n"),
                   refusal("version")));
    CHECK(contains(knock(encode(together::ClientMessage(together::Hello{.opens = Terms()}))),
                   refusal("bad_message")));
    const std::string& silent = knock("");
    pass(together::time_for_hello);
    CHECK(contains(silent, refusal("bad_message")));
    CHECK_FALSE(network.lobby.wake_at()); // A waiting table has nothing to do.
}

TEST_CASE_FIXTURE(Door, "after five wrong codes an address gets one try a second, right or wrong") {
    for (int i = 0; i < together::wrong_codes_in_a_burst; ++i) {
        CHECK(contains(knock(hello("wrong")), refusal("wrong_code")));
    }
    SUBCASE("a friend waits a moment") {
        const std::string& heard = knock(hello());
        CHECK(heard.empty());
        pass(1s);
        CHECK(contains(heard, "welcome"));
    }
    SUBCASE("many at once get no more") {
        for (int i = 0; i < 20; ++i) {
            knock(hello("wrong"));
        }
        for (int i = 0; i < 30; ++i) {
            pass(100ms);
        }
        const auto told = [&](const std::string& reason) {
            return std::ranges::count_if(network.wires, [&](const auto& wire) {
                return contains(wire->heard, refusal(reason));
            });
        };
        CHECK(told("wrong_code") == together::wrong_codes_in_a_burst + 2);
        CHECK(told("too_many_tries") == 18);
    }
}

TEST_CASE_FIXTURE(Door, "idle connections make way for a friend") {
    const std::string& first = knock("");
    for (int i = 0; i < together::most_remote_connections; ++i) {
        links.push_back(network.remote({"host:7"}).dial());
    }
    CHECK(join({.name = "bob"}).can_move());
    CHECK(contains(first, refusal("busy")));
}

TEST_CASE_FIXTURE(Door, "a name stays text") {
    knock(R"({"type":"hello","version":1,"name":"\u001b[2J\n雷","code":")" + ada.hello().code +
          "\"}\n");
    CHECK(ada.view().table()->players.at(1).name == "[2J雷");
    CHECK(together::seat_name(" \x07") == "?");
}

TEST_CASE_FIXTURE(Door, "a client leaves a host that breaks the protocol") {
    const together::Client& bob = join({.name = "bob"});
    mines::Table forged = *bob.view().table();
    std::string sent;
    SUBCASE("a cell off the board") {
        sent = encode(together::ServerMessage(together::Cells{{{{9, 9}, '1'}}}));
    }
    SUBCASE("a seat that is not there") {
        sent = encode(together::ServerMessage(together::SeatProgress{2, 1}));
    }
    SUBCASE("the mines too soon") {
        sent = encode(together::ServerMessage(together::Mines{match_rows()}));
    }
    SUBCASE("a line with no end") {
        sent = std::string(together::longest_server_line + 1, ' ');
    }
    SUBCASE("a match that nobody asked for") {
        ++forged.match;
        sent = encode(together::ServerMessage(forged));
    }
    SUBCASE("a huge board") {
        forged.terms.level.size = {1000, 1000};
        sent = encode(together::ServerMessage(forged));
    }
    network.wires[1]->down.emplace_back(network.now, sent);
    settle();
    CHECK(bob.fault().value().cause == "match.bad_message");
}

TEST_CASE("terms past the limits, and boards that cannot be raced, are refused") {
    CHECK(contains(complaint_of([] { check_terms({.level = {{51, 50}, 9}}); }), "2500 cells"));
    CHECK(contains(complaint_of([] { check_terms({Mode::coop, beginner, 9}); }), "2 to 8"));
    CHECK(complaint_of([] { check_terms({Mode::race, {{50, 50}, 500}, 16}); }).empty());
    Party party;
    CHECK(std::string(party.open({.level = {{2, 2}, 1}}).fault().value().cause) ==
          "refused.no_board");
    CHECK(party.network.lobby.is_empty());
}

TEST_CASE_FIXTURE(Door, "lines that a stalled link delivers all at once are within the rate") {
    const std::string& heard = knock(hello());
    pass(14s);
    links.back()->send(std::string(14s / together::time_a_line, '\n'));
    settle();
    CHECK_FALSE(contains(heard, "refused"));
    links.back()->send(std::string(together::lines_in_a_burst + 1, '\n'));
    settle();
    CHECK(contains(heard, refusal("too_fast")));
}

} // namespace mines::test
