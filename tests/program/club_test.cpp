// A club behind a real sshd, met through a real ssh.

#include "support/club.hpp"
#include "support/desk.hpp"

#include <doctest/doctest.h>

#include <list>

namespace mines::test {
namespace {

/// Gives the screen of a command that must fail.
std::string refusal_of(const ServedClub& club, const Launch& launch) {
    Pty client(club.folder, launch);
    CHECK(client.wait_for_status() != 0);
    return client.text();
}

void run_as_host(const ServedClub& club, Rows words) {
    words.insert(words.end(), {"--data-dir", club.data});
    CHECK(Pty(club.folder, {words}).wait_for_status() == 0);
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
            bob.type("--bob\r");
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
        ada.type("lf");
        ada.wait_for("has removed you");
        CHECK(history_in(club.data).empty());

        std::filesystem::remove(club.data + "/club/code");
        Pty again(club.folder, club.ssh("ada"));
        again.type(club.word_after("Code: ") + "\r\r");
        again.wait_for("That code is wrong");
        CHECK_FALSE(again.shows("Pick a name"));
    }
}

} // namespace mines::test
