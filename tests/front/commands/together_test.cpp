// Commands against real sockets on loopback, on every system.

#include "support/desk.hpp"
#include "support/network.hpp"
#include "support/shell.hpp"
#include "together/sockets/connector.hpp"

#include <doctest/doctest.h>

#include <future>
#include <thread>

namespace mines::test {
namespace {

/// A host who makes no move.
struct IdleHost {
    explicit IdleHost(Mode mode = Mode::race)
        : client(connector->host("127.0.0.1", recording_from(match_rows())),
                 {.name = "ada", .opens = Terms{mode, match_level, 2, false}, .plays_on = false},
                 {}, std::chrono::steady_clock::now()) {
        wait_until([this] { return client.view().table().has_value(); });
    }

    void wait_until(const std::function<bool()>& condition) {
        for (int step = 0; step < 30'000 && !condition(); ++step) {
            std::this_thread::sleep_for(Millis(2));
            client.catch_up(std::chrono::steady_clock::now());
        }
        REQUIRE(condition());
    }

    [[nodiscard]] std::string invitation() const {
        return client.route().address + '/' + client.hello().code;
    }

    std::unique_ptr<together::Connector> connector = sockets::make_connector({}, [] {});
    together::Client client;
};

} // namespace

TEST_CASE("join plays its lines in order, says who won, and keeps the match") {
    const IdleHost host;
    const Shell shell;
    const Ran ran = shell.run({"join", host.invitation(), "--line"},
                              "hint\nf 1 5\r\n4 1\n4 1\n9 9\n4 2\n4 5\n");
    CHECK(ran.status == 0);
    CHECK(contains(ran.out, "A match has no hints"));
    CHECK(contains(ran.out, "1  0 0 0 1 F\n"));
    CHECK(contains(ran.out, "\nYou won in "));
    const nlohmann::json game = shell.run({"history", "--json"}).json().at(0);
    CHECK(game["mode"] == "race");
    CHECK(game["outcome"] == "won");
    CHECK(game["ranked"] == false);
    CHECK(contains(shell.run({"replay", "last", "--line"}).out, "Cleared in "));
    CHECK(shell.run({"review", "last", "--json"}).json().size() >= 4);
}

TEST_CASE("a refused join says why in one line, and exits 1") {
    const Shell shell;
    const auto why = [&](const std::string& invitation) {
        const Ran ran = shell.run({"join", invitation, "--line"});
        CHECK(ran.status == 1);
        CHECK(ran.out.empty());
        CHECK(std::ranges::count(ran.errors, '\n') == 1);
        return ran.errors;
    };
    std::optional<IdleHost> host(std::in_place);
    const std::string invitation = host->invitation();
    CHECK(contains(why(invitation + 'x'), "The code is wrong"));
    host->client.ask(bot_rival(1), std::chrono::steady_clock::now());
    host->wait_until([&] { return host->client.can_move(); });
    CHECK(contains(why(invitation), "The table is full"));
    host.reset();
    CHECK(contains(why(invitation), "No table can be reached"));
    CHECK(shell.run({"history", "--json"}).out.empty());
}

TEST_CASE("if a co-op's host leaves, it is unfinished, with a replay but no Continue") {
    IdleHost host(Mode::coop);
    const Shell shell;
    auto guest = std::async(std::launch::async, [&shell, invitation = host.invitation()] {
        return shell.run({"join", invitation, "--line"}, "4 1\n");
    });
    host.wait_until([&] { return host.client.view().board().cells_opened() == 12; });
    host.client.leave(std::chrono::steady_clock::now());
    const Ran ran = guest.get();
    CHECK(ran.status == 1);
    CHECK(contains(ran.errors, "The host is gone"));
    CHECK(shell.run({"history", "--json"}).json().at(0)["outcome"] == "unfinished");
    CHECK(contains(shell.run({"replay", "last", "--line"}).out, "row 4, column 1"));
    CHECK(contains(shell.run({"--continue", "--line"}).errors, "no unfinished game"));
}

TEST_CASE("race begins at once, and at the end of input waits for the result") {
    const Shell shell;
    const Ran ran = shell.run({"race", "5x5/3", "--rival", "bot5", "--rival", "bot1", "--line"});
    CHECK(ran.status == 0);
    CHECK(contains(ran.out, "\nYou lost. Bot "));
    const std::vector<nlohmann::json> rivals = shell.run({"rivals", "--json"}).json();
    REQUIRE(rivals.size() == 2);
    CHECK(rivals[1]["rival"] == "bot5");
    CHECK(rivals[1]["lost"] == 1);
    CHECK(shell.run({"stats", "5x5/3", "--json"}).json().at(0)["games"] == 0);
}

TEST_CASE("the commands of a match refuse what they cannot do") {
    const Shell shell;
    for (const Rows& words : {Rows{"host", "--players", "17"},
                              {"host", "--mode", "coop", "--players", "9"},
                              {"host", "60x60/9"},
                              {"host", "--listen", "a b"},
                              {"host", "--kiosk"},
                              {"join", "nowhere"},
                              {"race", "60x60/9"},
                              {"race", "--seed", "1"}}) {
        CHECK(shell.run(words).status == 2);
    }
    CHECK(contains(shell.run({"race", "--rival", "bot6"}).errors, "a rival is bot1 to bot5"));
    const IdleHost host;
    CHECK(contains(shell.run({"host", "--line", "--listen", host.client.route().address}).errors,
                   "Cannot listen"));
}

TEST_CASE("scores shows each player's best, and keeps every win in JSON and under --all") {
    const Shell shell;
    store::Profile profile(shell.folder.path("data"), "ada");
    for (int game = 1; game <= 102; ++game) {
        profile.player = game < 102 ? "ada" : "bob";
        play::Session session(profile, ranked_from({"..*", "**."}));
        play_all(session, "r 1 1");
        play_all(session, "r 1 2; r 2 3", Instant(std::chrono::seconds(game)));
    }
    CHECK(contains(shell.run({"scores"}).out, "\n2  bob "));
    CHECK(contains(shell.run({"scores", "--all"}).out, "\n102  bob "));
    const std::vector<nlohmann::json> scores = shell.run({"scores", "--json"}).json();
    REQUIRE(scores.size() == 101);
    CHECK(scores[1]["personal_best"] == false);
    CHECK(scores[100]["personal_best"] == true);
    CHECK(scores[100]["place"] == 102);
}

} // namespace mines::test
