// A club behind a real sshd, met through a real ssh.

#include "support/club.hpp"
#include "support/desk.hpp"
#include "support/sql.hpp"

#include <doctest/doctest.h>

#include <list>
#include <thread>

namespace mines::test {
namespace {

/// Gives the screen of a command that must fail.
std::string refusal_of(const ServedClub& club, const Launch& launch) {
    Pty client(club.folder, launch);
    CHECK(client.wait_for_status() != 0);
    return client.text();
}

std::string run_as_host(const ServedClub& club, Rows words) {
    words.insert(words.end(), {"--data-dir", club.data});
    Pty host(club.folder, {words});
    CHECK(host.wait_for_status() == 0);
    return host.text();
}

std::string code_on(const std::string& screen) {
    const std::size_t start = screen.find("Code: ") + 6;
    return screen.substr(start, screen.find_first_of(" \n", start) - start);
}

int processes_that_name(const std::string& text) {
    int count = 0;
    for (const auto& process : std::filesystem::directory_iterator("/proc")) {
        try {
            count += contains(content_of(process.path() / "cmdline"), text) ? 1 : 0;
        } catch (const std::exception&) { // It has just ended.
        }
    }
    return count;
}

} // namespace

TEST_SUITE("ssh" * doctest::skip(lacks_ssh_tools())) {

    TEST_CASE(
        "two newcomers join a club and race, their keys are kept, and nothing is left running") {
        ServedClub club({"--welcome", "Mind the mines"});
        const std::string fingerprint = club.word_after("SHA256:");
        {
            Pty ada(club.folder, club.ssh("ada"));
            club.sign_up(ada, "ada");
            ada.wait_for("Mind the mines");
            Pty bob(club.folder, club.ssh("bob"));
            bob.wait_for("The code");
            bob.type("guess\r");
            bob.wait_for("That code is wrong");
            bob.type(club.word_after("Code: ") + "\rADA\r");
            bob.wait_for("is taken");
            bob.type("bob\r");
            bob.wait_for("Online: ada");
            ada.type("tj\r");
            bob.wait_for("ada is waiting");
            bob.type("t\r");
            ada.wait_for("place");
            CHECK(club.close() == 0);
            for (Pty* const guest : {&ada, &bob}) {
                guest->wait_for_status();
                CHECK(guest->is_restored());
                CHECK(guest->shows("The host has closed the club."));
            }
            CHECK(processes_that_name(club.data) == 0);
        }
        club.open();
        CHECK(club.word_after("SHA256:") == fingerprint);
        Pty again(club.folder, club.ssh("bob", "learn"));
        again.wait_for("Your first win");
        CHECK(history_in(club.data).size() == 2);
    }

    TEST_CASE("a club's guest gets no shell, forwarding, sftp or environment") {
        const ServedClub club({"--open"});
        Pty ada(club.folder, club.ssh("ada", "2x2/1", {"-T", "-oSetEnv=LD_AUDIT=x LC_EVIL=x"}));
        ada.wait_for("Pick a name");
        ada.type("ada\r");
        ada.wait_for("Type ROW COL");
        CHECK_FALSE(ada.shows("LD_AUDIT"));
        for (const auto& process : std::filesystem::directory_iterator("/proc")) {
            if (std::error_code gone; std::filesystem::read_symlink(process.path() / "exe", gone) ==
                                      club.folder.path("minesweeper")) {
                CHECK_FALSE(contains(content_of(process.path() / "environ"), "LC_EVIL"));
            }
        }
        const std::string made = club.data + "/made";
        CHECK(contains(refusal_of(club, club.ssh("ada", "touch \"" + made + '"', {"-T"})),
                       "Only a level"));
        CHECK_FALSE(std::filesystem::exists(made));
        CHECK(contains(refusal_of(club, club.ssh("ada", "drill --help", {"-T"})), "Only a level"));
        CHECK(contains(refusal_of(club, club.ssh("ada", "sftp", {"-s"})),
                       "subsystem request failed"));
        CHECK(contains(
            refusal_of(club, club.ssh("ada", "", {"-W127.0.0.1:" + club.word_after(" -p ")})),
            "prohibited"));
        CHECK(contains(refusal_of(club, club.ssh("ada", "",
                                                 {"-R0:127.0.0.1:" + club.word_after(" -p "),
                                                  "-oExitOnForwardFailure=yes"})),
                       "forwarding failed"));
        CHECK(contains(refusal_of(club, club.ssh("ada", "", {"-oPubkeyAuthentication=no"})),
                       "ssh-keygen"));
        Pty scores(club.folder, club.ssh("ada", "scores", {"-T"}));
        CHECK(scores.wait_for_status() == 0);
    }

    TEST_CASE("a club limits one player's sessions, and ends an idle one") {
        const ServedClub club;
        std::list<Pty> sessions;
        club.sign_up(sessions.emplace_back(club.folder, club.ssh("ada")), "ada");
        while (sessions.size() < 5) {
            sessions.emplace_back(club.folder, club.ssh("ada")).wait_for("Together");
        }
        CHECK(contains(refusal_of(club, club.ssh("ada")), "5 sessions open already"));

        const ServedClub strict({"--open", "--idle", "2"});
        Pty idler(strict.folder, strict.ssh("bob"));
        idler.type("bob\r");
        idler.wait_for("idle for too long");
    }

    TEST_CASE("a host changes the code, and renames and removes a guest who is playing") {
        const ServedClub club;
        Pty ada(club.folder, club.ssh("ada"));
        club.sign_up(ada, "ada");
        ada.type("j\r");
        ada.wait_for("Mines 40");
        run_as_host(club, {"players", "rename", "ada", "eve"});
        ada.type("f");
        ada.wait_for("Mines 39");
        CHECK(history_in(club.data).at(0).player == "eve");
        run_as_host(club, {"players", "remove", "eve", "--force"});
        ada.wait_for("has removed you");
        CHECK(history_in(club.data).empty());

        std::filesystem::remove(club.data + "/club/code");
        Pty again(club.folder, club.ssh("ada"));
        again.type(club.word_after("Code: ") + "\r\r");
        again.wait_for("That code is wrong");
        CHECK_FALSE(again.shows("Pick a name"));
    }

    TEST_CASE("a member links other keys by a word, in Settings and through the host") {
        ServedClub club;
        Pty ada(club.folder, club.ssh("ada"));
        club.sign_up(ada, "ada");
        ada.wait_for("You are ada.");
        Pty asking(club.folder, club.ssh("ada", "link", {"-T"}));
        CHECK(asking.wait_for_status() == 0);
        ada.type("kkk\r");
        ada.wait_for("Theme");
        ada.type("\x1b[F");
        ada.wait_for("another computer");
        ada.type("\r");
        ada.wait_for("Whoever has it");
        const auto link = [&](const std::string& key, const std::string& screen) {
            Pty other(club.folder, club.ssh(key));
            other.wait_for("The code");
            other.type(code_on(screen) + '\r');
            other.wait_for("You are ada.");
        };
        link("laptop", asking.text());
        link("phone", ada.text());
        run_as_host(club, {"players", "unlink", "ada"});
        Pty(club.folder, club.ssh("laptop")).wait_for("is new here");
        link("new", run_as_host(club, {"players", "link", "ada"}));
        club.server->wait_for("127.0.0.1  ada linked the key SHA256:");
        CHECK_FALSE(contains(club.server->output(), code_on(asking.text())));
    }

    TEST_CASE("a class of forty gets in at once, though a third of them mistype the code") {
        const ServedClub club;
        std::list<Pty> pupils;
        while (pupils.size() < 40) {
            pupils.emplace_back(club.folder,
                                club.ssh("k" + std::to_string(pupils.size()), "scores"));
        }
        const std::string code = club.word_after("Code: ");
        std::ranges::for_each(pupils, [](Pty& pupil) { pupil.wait_for("The code"); });
        for (int number = 0; Pty & pupil : pupils) {
            pupil.type((number % 3 == 0 ? "oops\r" : "") + code + "\rpupil" +
                       std::to_string(number) + '\r');
            ++number;
        }
        CHECK(std::ranges::all_of(pupils, [](Pty& pupil) { return pupil.wait_for_status() == 0; }));
    }

    TEST_CASE("the door says why it turns someone away, and the host reads it") {
        ServedClub club({"--open", "--idle", "3"});
        Pty dawdler(club.folder, club.ssh("slow"));
        Pty troll(club.folder, club.ssh("troll"));
        troll.type("troll\r");
        troll.wait_for("Together");
        run_as_host(club, {"players", "remove", "troll", "--ban", "--force"});
        troll.wait_for("has removed you");
        CHECK(contains(refusal_of(club, club.ssh("troll")), "banned this key"));
        Launch as_another = club.ssh("ada");
        std::ranges::replace(as_another.arguments, "mines@127.0.0.1", "ada@127.0.0.1");
        const std::string advice = refusal_of(club, as_another);
        CHECK((contains(advice, "put mines@ before") && !contains(advice, "ssh-keygen")));
        dawdler.wait_for("time to sign up has run out");
        for (const char* line : {"Data folder: ", "troll signed up", "Refused: The host has banned",
                                 "another account", "Refused: The time"}) {
            club.server->wait_for(line);
        }
        CHECK_MESSAGE(!club.server->shows("sshd:"), club.server->text());
    }

    TEST_CASE("a restored backup is the same club") {
        ServedClub club({"--welcome", "Mind the mines"});
        const Rows before{club.word_after("SHA256:"), club.word_after("Code: ")};
        Pty ada(club.folder, club.ssh("ada"));
        club.sign_up(ada, "ada");
        Launch welcome = club.serve();
        welcome.arguments.back() = "Welcome back";
        CHECK(Pty(club.folder, welcome).wait_for_status() == 0);
        ada.wait_for("Welcome back");
        const std::string file = club.folder.name("backup");
        run_as_host(club, {"backup", file});
        CHECK(std::filesystem::status(file).permissions() == std::filesystem::perms{0600});
        club.close();

        club.data = club.folder.name("restored");
        std::filesystem::create_directory(club.data);
        std::filesystem::copy_file(file, club.data + "/games.sqlite");
        club.open();
        CHECK(Rows{club.word_after("SHA256:"), club.word_after("Code: ")} == before);
        Pty(club.folder, club.ssh("ada")).wait_for("You are ada.");
    }

    TEST_CASE("a watcher is not idle, and a rename reaches the records of a race that is on") {
        const ServedClub club({"--open", "--idle", "7"});
        Pty rude(club.folder, club.ssh("rude"));
        Pty bob(club.folder, club.ssh("bob"));
        rude.type("rude\r");
        bob.type("bob\r");
        rude.wait_for("Together");
        rude.type("tj\r");
        bob.wait_for("rude is waiting");
        bob.type("t\r");
        rude.wait_for("place");
        rude.type("hl");
        bob.type("hl");
        Pty eve(club.folder, club.ssh("eve"));
        eve.type("eve\r");
        eve.wait_for("Together");
        eve.type("t");
        eve.wait_for("Watch rude");
        eve.type("j\r");
        eve.wait_until_gone("Together");
        run_as_host(club, {"players", "rename", "rude", "sam"});
        for (int second = 0; second < 8; ++second) {
            rude.type("hl");
            bob.type("hl");
            std::this_thread::sleep_for(std::chrono::seconds(1));
            while (eve.read_output({}) || rude.read_output({}) || bob.read_output({})) {
            }
        }
        CHECK_MESSAGE((eve.shows("bob") && !eve.shows("idle")), eve.text());
        rude.type("mm");
        bob.wait_for("You won");
        CHECK(run_sql(club.data + "/games.sqlite",
                      "SELECT group_concat(name) FROM (SELECT player AS name FROM games UNION "
                      "SELECT name FROM rivals UNION SELECT player FROM sides)") == "bob,sam");
    }
}

} // namespace mines::test
