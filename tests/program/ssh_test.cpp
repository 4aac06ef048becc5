#include "game/play/dealer.hpp"
#include "support/club.hpp"
#include "support/desk.hpp"
#include "support/keys.hpp"
#include "support/pty.hpp"

#include <arpa/inet.h>
#include <doctest/doctest.h>
#include <unistd.h>

#include <csignal>

namespace mines::test {
namespace {

namespace fs = std::filesystem;

std::string free_port() {
    const int listener = socket(AF_INET, SOCK_STREAM, 0);
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t length = sizeof address;
    REQUIRE(bind(listener, reinterpret_cast<sockaddr*>(&address), length) == 0);
    getsockname(listener, reinterpret_cast<sockaddr*>(&address), &length);
    close(listener);
    return std::to_string(ntohs(address.sin_port));
}

/// A kiosk behind a real sshd on loopback. It runs as one unprivileged user, whom nss_wrapper
/// makes up, so nothing outside its folder is touched.
class Host {
public:
    Host() {
        const std::string user = std::to_string(getuid() == 0 ? 61234 : getuid());
        fs::copy_file(program(), folder.path("minesweeper"));
        folder.write("passwd",
                     "mines:x:" + user + ':' + user + "::" + folder.name() + ":/bin/sh\n");
        folder.write("group", "mines:x:" + user + ":\n");
        folder.write("sshd_config", "ListenAddress 127.0.0.1:" + port_ + "\nHostKey " +
                                        folder.name("host") + "\nAuthorizedKeysFile " +
                                        folder.name("keys") + R"(
            PidFile none
            StrictModes no
            UsePAM no
            PasswordAuthentication no
            KbdInteractiveAuthentication no
            DisableForwarding yes
            SetEnv LANG=C.UTF-8
        )");
        folder.write("serve", R"sh(set -e; cd "$HOME"
            ssh-keygen -q -t ed25519 -N '' -f host
            for name in guest friend; do
                ssh-keygen -q -t ed25519 -N '' -f $name
                game="$HOME/minesweeper --kiosk --player $name --seed 1 --data-dir $HOME/data"
                echo "restrict,pty,command=\"$game\" $(cat $name.pub)" >> keys
            done
            echo "[127.0.0.1]:$2 $(cat host.pub)" > known_hosts
            if [ "$(id -u)" = 0 ]; then
                chown -R "$1" .
                drop="setpriv --reuid $1 --regid $1 --clear-groups"
            fi
            exec $drop env LD_PRELOAD=libnss_wrapper.so NSS_WRAPPER_PASSWD="$HOME/passwd" \
                NSS_WRAPPER_GROUP="$HOME/group" "$3" -D -e -f "$HOME/sshd_config"
        )sh");
        server_.emplace(folder,
                        Launch{.arguments = {folder.name("serve"), user, port_, sshd_program},
                               .program = "/bin/sh"});
        server_->wait_for("Server listening");
    }

    [[nodiscard]] Launch client(const std::string& request,
                                const std::string& name = "guest") const {
        return {.arguments = {"-tt", "-F", "/dev/null", "-i", folder.name(name),
                              "-oIdentitiesOnly=yes", "-oIdentityAgent=none", "-oBatchMode=yes",
                              "-oUserKnownHostsFile=" + folder.name("known_hosts"), "-p", port_,
                              "--", "mines@127.0.0.1", request},
                .program = "/usr/bin/ssh"};
    }

    Scratch folder;

private:
    std::string port_ = free_port();
    std::optional<Pty> server_;
};

} // namespace

TEST_CASE("over SSH: play, lose the connection, continue and win" * doctest::test_suite("ssh") *
          doctest::skip(lacks_ssh_tools())) {
    const Host host;
    const Layout layout = play::deal({intermediate}, 1, intermediate.size.centre());
    const std::vector<Position> reveals = winning_reveals(layout, intermediate.size.centre());
    {
        Pty client(host.folder, host.client("inter"));
        client.wait_for("Mines 40");
        client.type(keys_to_reveal(std::span(reveals).first(10)) + keys_to(first_mine(layout)) +
                    'f');
        client.wait_for("Mines 39");
        client.signal(SIGKILL);
    }
    Pty client(host.folder, host.client("expert --player other"));
    client.wait_for("Only a level");
    client.type("\r");
    client.wait_for("Paused");
    client.type("\x1A " + keys_to_reveal(std::span(reveals).subspan(10)));
    client.wait_for("You won");
    client.type("q");
    CHECK(client.wait_for_status() == 0);

    const std::vector<Summary> games = history_in(host.folder.path("data"));
    REQUIRE(games.size() == 1);
    CHECK(games[0].player == "guest");
    CHECK(games[0].moves == std::ssize(reveals) + 1);
}

TEST_CASE("over SSH: a guest races a bot, drops, comes back, and a friend watches it to the end" *
          doctest::test_suite("ssh") * doctest::skip(lacks_ssh_tools())) {
    const Host host;
    Pty watcher(host.folder, host.client("", "friend"));
    {
        Pty client(host.folder, host.client("race expert"));
        client.wait_for("place");
        watcher.type("t");
        watcher.wait_for("Watch guest");
        watcher.type("j\r");
        client.type(keys_to({0, 0}) + "fl" + keys_to({15, 29}) + 'f');
        watcher.wait_for("Bot 1");
        client.wait_until_gone("Mines 99");
        client.signal(SIGKILL);
    }
    watcher.wait_for("away");
    Pty client(host.folder, host.client("race expert"));
    client.wait_for("place");
    client.wait_until_gone("Mines 99");
    client.type("q");
    watcher.wait_for("side by side");
    CHECK(client.wait_for_status() == 0);
    CHECK(history_in(host.folder.path("data")).size() == 1);
}

TEST_CASE("over SSH: two guests race at one table" * doctest::test_suite("ssh") *
          doctest::skip(lacks_ssh_tools())) {
    const Host host;
    Pty guest(host.folder, host.client(""));
    Pty other(host.folder, host.client("", "friend"));
    guest.wait_for("Together");
    guest.type("tj\r");
    other.wait_for("guest is waiting");
    other.type("t\r");
    guest.wait_for("place");
    guest.type("mm");
    other.wait_for("You won");
    other.type("q");
    CHECK(other.wait_for_status() == 0);
}

} // namespace mines::test
