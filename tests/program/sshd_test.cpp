// What `serve` must do about the ways of sshd and of the account's shell.

#include "platform/os/roster.hpp"
#include "support/club.hpp"
#include "support/desk.hpp"

#include <doctest/doctest.h>

#include <fstream>
#include <regex>

namespace mines::test {
namespace {

/// Gives what `serve` says as it refuses to open.
std::string refusal_to_serve(const ServedClub& club, const Launch& launch) {
    Pty server(club.folder, launch);
    CHECK(server.wait_for_status() != 0);
    CHECK_FALSE(server.shows("The club is open"));
    return server.output();
}

int number_after(const std::string& keyword, const std::string& config) {
    return std::stoi(config.substr(config.find('\n' + keyword) + keyword.size() + 1));
}

} // namespace

TEST_SUITE("ssh" * doctest::skip(lacks_ssh_tools())) {

    TEST_CASE("no start-up file of the account runs for a guest, who still gets its settings") {
        for (const std::string shell : {"sh", "dash", "bash", "zsh", "fish"}) {
            CAPTURE(shell);
            ServedClub club({"--open"}, "/usr/bin/" + shell, false);
            for (const char* folder : {".config/fish", ".config/minesweeper/themes", ".ssh"}) {
                std::filesystem::create_directories(club.folder.path(folder));
            }
            for (const char* file : {".bashrc", ".bash_profile", ".profile", ".zshenv",
                                     ".config/fish/config.fish", ".ssh/rc"}) {
                club.folder.write(file, "echo A start-up file ran\n");
            }
            club.folder.write(".config/minesweeper/config.toml", "theme = \"hosts-own\"\n");
            club.folder.write(".config/minesweeper/themes/hosts-own.toml", "");
            club.open();
            Pty guest(club.folder, club.ssh("ada"));
            guest.wait_for("Pick a name");
            CHECK(contains(guest.output(), "try again.\r\nWelcome!")); // The shell said nothing.
            guest.type("ada\r");
            guest.wait_for("Together");
            guest.type("kkk\r");
            guest.wait_for("hosts-own");
            CHECK_FALSE(contains(guest.output(), "start-up file"));
        }
    }

    TEST_CASE("a club is not opened with an untested shell, an old sshd or no terminals") {
        for (const char* shell : {"/bin/tcsh", "/usr/sbin/nologin"}) {
            const ServedClub club({}, shell, false);
            CHECK(contains(refusal_to_serve(club, club.serve()), "--user mines"));
        }
        const ServedClub club({}, "/bin/sh", false);
        Launch launch = club.serve();
        SUBCASE("OpenSSH 8.4") {
            const std::string sshd = club.folder.write(
                "sshd",
                "#!/bin/sh\necho 'unknown option -- V\nOpenSSH_8.4p1 Debian-5' >&2\nexit 1");
            std::filesystem::permissions(sshd, std::filesystem::perms{0755});
            launch.environment["PATH"] = club.folder.name();
            CHECK(contains(refusal_to_serve(club, launch),
                           "8.7 or later, but this machine's sshd is 8.4p1"));
        }
        SUBCASE("a group tty that the account is not in") {
            club.folder.write("group", "mines:x:" + club.user + ":\ntty:x:61235:\n");
            if (getuid() == 0) {
                REQUIRE(chown(club.folder.name().c_str(), 61234, 61234) == 0);
                launch.arguments.insert(
                    launch.arguments.begin(),
                    {"--reuid=61234", "--regid=61234", "--clear-groups", launch.program});
                launch.program = "/usr/bin/setpriv";
            }
            CHECK(contains(refusal_to_serve(club, launch), "would get no terminal"));
        }
    }

    TEST_CASE("newcomers without a key do not lock their address out, and have time to compare") {
        const ServedClub club({"--open"});
        for (int visit = 0; visit < 25; ++visit) {
            Pty keyless(club.folder, club.ssh("ada", "",
                                              {"-oPubkeyAuthentication=no",
                                               "-oKexAlgorithms=curve25519-sha256"}));
            keyless.wait_for("Permission denied");
        }
        Pty(club.folder, club.ssh("ada")).wait_for("Pick a name");
        CHECK(number_after("LoginGraceTime", content_of(club.data + "/club/sshd_config")) >= 120);
    }

    TEST_CASE("a silent link is ended though its clock ticks, and a player who is thinking stays") {
        ServedClub club({"--open"});
        const std::string file = club.data + "/club/sshd_config";
        const std::string config = content_of(file);
        // The game begins its pauses after 12 s, and OpenSSH 9.2 probes in every second one.
        CHECK(12 + 2 * 1.2 * (number_after("ClientAliveCountMax", config) + 1) < 60);
        // The same settings with less patience, which sshd reads at a hang-up.
        const int sshd = std::stoi(content_of(club.data + "/club/sshd.pid"));
        std::ofstream(file) << std::regex_replace(config, std::regex("ClientAliveCountMax \\d+"),
                                                  "ClientAliveCountMax 3");
        std::filesystem::remove(club.data + "/club/sshd.pid");
        kill(sshd, SIGHUP);
        club.server->wait_until(
            [&] { return std::filesystem::exists(club.data + "/club/sshd.pid"); });

        Pty thinker(club.folder, club.ssh("ada", "expert"));
        Pty frozen(club.folder, club.ssh("bob", "expert"));
        for (const auto& [guest, name] : {std::pair{&thinker, "ada\r"}, {&frozen, "bob\r"}}) {
            guest->wait_for("Pick a name");
            guest->type(name);
            guest->wait_for("Mines 99");
            guest->type(" ");
            guest->wait_for("0:01");
        }
        frozen.signal(SIGSTOP);
        const os::Roster online(club.data + "/online");
        for (int look = 0; look < 300 && online.others().size() == 2; ++look) {
            thinker.read_output(std::chrono::milliseconds(200));
        }
        CHECK(online.others() == Rows{"ada"});
    }

    TEST_CASE("at the door, Backspace removes a whole character and an arrow leaves nothing") {
        const ServedClub club({"--open"});
        Pty guest(club.folder, club.ssh("ada")); // Its terminal does not have iutf8.
        guest.wait_for("Pick a name");
        guest.type("\x1B[Aé\x7F"
                   "eve\r");
        guest.wait_for("Together");
        CHECK(os::Roster(club.data + "/online").others() == Rows{"eve"});
    }
}

} // namespace mines::test
