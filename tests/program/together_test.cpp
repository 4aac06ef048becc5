// Matches between real processes.

#include "support/desk.hpp"
#include "support/keys.hpp"
#include "support/network.hpp"
#include "support/pty.hpp"
#include "support/socket.hpp"
#include "support/sql.hpp"

#include <doctest/doctest.h>

#include <csignal>
#include <thread>

namespace mines::test {
namespace {

struct HostedMatch {
    explicit HostedMatch(const Rows& more = {"--line"}) {
        Rows words{
            "host",           "--board", home.write("board.txt", words::joined(match_rows(), "\n")),
            "--player",       "ada",     "--data-dir",
            home.name("host")};
        words.insert(words.end(), more.begin(), more.end());
        host.emplace(home, Launch{words});
        host->wait_until(
            [this] { return host->shows("minesweeper join") && host->shows("Waiting"); });
        invitation = together::parse_invitation(host->text());
    }

    [[nodiscard]] Launch guest(const Rows& more = {}) const {
        Rows words{"join",       invitation.address + '/' + invitation.code,
                   "--player",   "bob",
                   "--data-dir", home.name("guest")};
        words.insert(words.end(), more.begin(), more.end());
        return {words};
    }

    Scratch home;
    std::optional<Pty> host;
    together::Invitation invitation;
};

std::string keys_that_clear() {
    std::string keys;
    for (const Move move : moves_from(match_win)) {
        keys += keys_to(move.at) + ' ';
    }
    return keys;
}

} // namespace

TEST_CASE_FIXTURE(HostedMatch, "a killed guest takes the seat back by the same command, and wins") {
    {
        Pty bob(home, guest());
        bob.wait_for("Mines  3");
        bob.type(keys_to({0, 4}) + 'f' + keys_to({3, 0}) + ' ');
        bob.wait_for("70%");
        bob.signal(SIGKILL);
    }
    host->wait_for("bob is away");
    Pty bob(home, guest());
    bob.wait_for("Mines  2");
    bob.type(keys_that_clear());
    bob.wait_for("You won");
    host->wait_for("You lost");
    CHECK(host->wait_for_status() == 0);
    bob.wait_for("side by side");
    bob.type("q");
    CHECK(bob.wait_for_status() == 0);
    CHECK(history_in(home.path("host")).at(0).has_replay());
    CHECK(history_in(home.path("guest")).size() == 1);
}

TEST_CASE_FIXTURE(HostedMatch,
                  "a killed host is told of, and a refusal leaves the terminal as it was") {
    Pty bob(home, guest());
    bob.wait_for("64%");
    Pty late(home, {{"join", invitation.command(), "--player", "cy"}});
    CHECK(late.wait_for_status() == 1 << 8);
    CHECK(late.is_restored());
    CHECK(late.shows("The table is full"));
    host->signal(SIGKILL);
    bob.wait_for("The host is gone");
    CHECK(history_in(home.path("guest")).at(0).outcome == Outcome::unfinished);
}

TEST_CASE_FIXTURE(HostedMatch, "a stopped guest and a flood of noise do not hold the host up") {
    Pty bob(home, guest({"--line"}));
    bob.wait_for("Cleared:");
    bob.signal(SIGSTOP);
    const Socket noise(together::parse_address(invitation.address).port);
    noise.send(std::string(8000, 'x'));
    CHECK(contains(noise.read_to_end(), "too_long"));
    host->type("4 1\r4 2\r4 5\r");
    host->wait_for("You won");
    CHECK(host->wait_for_status() == 0);
    bob.signal(SIGCONT);
    bob.wait_for("You lost");
}

TEST_CASE_FIXTURE(HostedMatch,
                  "a host speaks TLS 1.3 keyed by the code, and plain text on loopback") {
    const std::uint16_t port = together::parse_address(invitation.address).port;
    const Socket silent(port);
    const Socket stalled(port);
    stalled.send("\x16\x03\x01");
    const std::string hello =
        R"({"type":"hello","version":1,"watch":true,"code":")" + invitation.code + "\"}";
    const std::string script = R"sh(key=$(printf %s "$1" | sha256sum | cut -c-64)
        (echo "$2"; cat) | openssl s_client -brief -connect "$0" -psk_identity minesweeper -psk $key)sh";
    Pty openssl(home, {.arguments = {"-c", script, invitation.address, invitation.code, hello},
                       .program = "/bin/sh",
                       .rows = 40});
    openssl.wait_for("\"welcome\"");
    CHECK(openssl.shows("TLSv1.3"));
    // Each connection has a key of its own, which OpenSSL names in other words from 3.5.
    CHECK((openssl.shows("Temp Key") || openssl.shows("Negotiated TLS1.3 group: X25519")));

    const Socket bot(port);
    bot.send(hello + "\n{\"type\":\"leave\"}\n");
    CHECK(contains(bot.read_to_end(), "welcome"));
    CHECK(stalled.read_to_end().empty());
    CHECK(contains(silent.read_to_end(), "bad_message"));
}

TEST_CASE_FIXTURE(HostedMatch,
                  "join reads its invitation from its input, and a wrong code is named") {
    Pty eve(home, {{"join", invitation.address + "/wrong"}});
    CHECK(eve.wait_for_status() == 1 << 8);
    CHECK(eve.shows("The code is wrong"));
    Pty bob(home, {{"join", "--line"}});
    bob.type(invitation.command() + "\r4 1\r4 2\r4 5\r");
    bob.wait_for("You won");
}

TEST_CASE("guests are told at once when the host's terminal closes") {
    for (const Rows& options : {Rows{}, Rows{"--line"}, Rows{"--players", "3"}}) {
        HostedMatch match(options);
        Pty bob(match.home, match.guest());
        bob.wait_for(options.size() == 2 ? "Waiting for 1" : "place");
        match.host->hang_up();
        bob.wait_for("The host is gone");
        CHECK_FALSE(contains(bob.output(), "Trying"));
    }
}

TEST_CASE("on one host, a table outlasts the player who opened it, and then nothing is left") {
    const Scratch home;
    const std::string data = std::string(120, 'd') + "/雷"; // Too long for a socket's address.
    const auto launch = [&](const std::string& name) {
        return Launch{{"--kiosk", "--player", name, "--data-dir", home.name(data)}};
    };
    Pty bob(home, launch("bob"));
    bob.wait_for("Together");
    {
        Pty ada(home, launch("ada"));
        ada.type("tj\r");
        bob.wait_for("ada is waiting");
        bob.type("t\r");
        ada.wait_for("place");
        ada.hang_up();
        bob.wait_for("away");
    }
    Pty ada(home, launch("ada"));
    ada.wait_for("your seat is kept");
    ada.type("t\r");
    bob.wait_until_gone("away");
    ada.wait_for("place");
    ada.type("q");
    bob.wait_for("You won");
    bob.type("q");
    CHECK(bob.wait_for_status() == 0);
    const auto is_left = [&] {
        return std::filesystem::exists(home.path(data + "/together-socket"));
    };
    for (int step = 0; step < 6000 && is_left(); ++step) {
        std::this_thread::sleep_for(Millis(10));
    }
    CHECK_FALSE(is_left());
    CHECK(std::ranges::count(history_in(home.path(data)), true, &Summary::has_replay) == 2);
}

TEST_CASE("by ear, a table answers while it waits, and a race is reviewed and run again") {
    const Scratch home;
    Pty game(home,
             {.arguments = {"--spoken", "--data-dir", home.name()}, .columns = 200, .rows = 60});
    for (const auto& [typed, heard] : {std::pair{"open coop", "Leave gives up your seat"},
                                       {"1 1\nstatus", "Waiting for 1 more player"},
                                       {"daily", "Type leave first"},
                                       {"leave", "Type again"},
                                       {"race bot5", "cleared it in"}}) {
        game.type(std::string(typed) + '\n');
        game.wait_for(heard);
    }
    game.wait_until([&] { // The referee may still be storing the board.
        return run_sql(home.path("games.sqlite"),
                       "PRAGMA busy_timeout = 9000; SELECT count(*) FROM layouts") == "1";
    });
    game.type("review\nagain\n");
    game.wait_for("proved move");
    game.wait_until([&] { return history_in(home.path()).size() == 2; });
    CHECK(history_in(home.path()).front().mode == Mode::race);
}

TEST_CASE("a guest's theme and keys are remembered, for that guest alone") {
    const Scratch home;
    const auto visit = [&](const std::string& name) {
        return Launch{{"--kiosk", "--theme", "dark", "--player", name}};
    };
    const std::string to_keys = "\x1B[Fkkkkk\r";
    {
        Pty ada(home, visit("ada"));
        ada.type("kkk\rl" + to_keys + "\rz");
        ada.wait_for("h  z");
    }
    for (const std::string name : {"ada", "bob"}) {
        Pty guest(home, visit(name));
        guest.type("kkk\r");
        guest.wait_for(name == "ada" ? "monochrome" : "dark");
        guest.type(to_keys);
        guest.wait_for(name == "ada" ? "Left  h  z" : "Left  h");
        CHECK(guest.shows("h  z") == (name == "ada"));
    }
}

} // namespace mines::test
