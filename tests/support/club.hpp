#pragma once

#include "support/pty.hpp"

#include <unistd.h>

#include <csignal>

namespace mines::test {

inline constexpr const char* sshd_program = "/usr/sbin/sshd";

/// In CI a missing tool must fail the test, not skip it.
inline bool lacks_ssh_tools() {
    namespace fs = std::filesystem;
    const bool has_wrapper =
        std::system("test -z \"$(env LD_PRELOAD=libnss_wrapper.so true 2>&1)\"") == 0;
    const bool has_all = fs::exists(sshd_program) && fs::exists("/usr/bin/ssh") && has_wrapper;
    return !has_all && std::getenv("CI") == nullptr;
}

/// `minesweeper serve` on loopback. Its account is one that nss_wrapper makes up, so nothing
/// outside its folder is touched.
class ServedClub {
public:
    /// The account's home is `folder`. With `opens` false, `serve` is not started yet.
    explicit ServedClub(std::vector<std::string> options = {}, const std::string& shell = "/bin/sh",
                        bool opens = true)
        : options_(std::move(options)) {
        std::filesystem::permissions(folder.path(), std::filesystem::perms{0755});
        std::filesystem::copy_file(program(), folder.path("minesweeper"));
        folder.write("passwd", "mines:x:" + user + ':' + user + "::" + folder.name() + ':' + shell +
                                   "\nroot:x:0:0::/:/bin/sh\n");
        folder.write("group", "mines:x:" + user + ":\n");
        if (opens) {
            open();
        }
    }
    ServedClub(const ServedClub&) = delete;
    ServedClub& operator=(const ServedClub&) = delete;
    ~ServedClub() {
        try {
            close();
        } catch (const std::exception&) { // It is killed with its terminal.
        }
    }

    [[nodiscard]] Launch serve() const {
        std::vector<std::string> words{"serve", "--listen",   ":0", "--user",
                                       "mines", "--data-dir", data};
        words.insert(words.end(), options_.begin(), options_.end());
        return {words,
                {{"LD_PRELOAD", "libnss_wrapper.so"},
                 {"ASAN_OPTIONS", "verify_asan_link_order=0"},
                 {"NSS_WRAPPER_DISABLE_DEEPBIND", "1"},
                 {"NSS_WRAPPER_PASSWD", folder.name("passwd")},
                 {"NSS_WRAPPER_GROUP", folder.name("group")}},
                folder.name("minesweeper"),
                120};
    }

    void open() {
        server.emplace(folder, serve());
        server->wait_for("closes the club");
        folder.write("known_hosts", "* " + content_of(data + "/club/host_key.pub"));
    }

    /// Gives its status.
    int close() {
        int status = 0;
        if (server) {
            server->signal(SIGTERM);
            status = server->wait_for_status();
            server.reset();
        }
        return status;
    }

    /// What follows these words in what `serve` printed.
    [[nodiscard]] std::string word_after(const std::string& words) const {
        const std::string text = server->text();
        const std::size_t start = text.find(words) + words.size();
        return text.substr(start, text.find_first_of(" \n", start) - start);
    }

    /// With the key of that name, which is made if need be.
    [[nodiscard]] Launch ssh(const std::string& key, const std::string& request = "",
                             std::vector<std::string> options = {"-tt"}) const {
        if (const std::string file = folder.name(key);
            !std::filesystem::exists(file) &&
            std::system(("ssh-keygen -q -t ed25519 -N '' -f " + file).c_str()) != 0) {
            throw std::runtime_error("no key was made");
        }
        options.insert(options.end(),
                       {"-F", "/dev/null", "-i", folder.name(key), "-oIdentitiesOnly=yes",
                        "-oIdentityAgent=none", "-oBatchMode=yes", "-oSendEnv=LANG",
                        "-oUserKnownHostsFile=" + folder.name("known_hosts"), "-p",
                        word_after(" -p "), "--", "mines@127.0.0.1", request});
        return {.arguments = options, .program = "/usr/bin/ssh"};
    }

    /// Leaves the newcomer at the menu.
    void sign_up(Pty& guest, const std::string& name) const {
        guest.wait_for("The code");
        guest.type(word_after("Code: ") + '\r' + name + '\r');
        guest.wait_for("Together");
    }

    Scratch folder;
    std::string user = std::to_string(getuid() == 0 ? 61234 : getuid());
    std::string data = folder.name("it's a \\ club");
    std::optional<Pty> server;

private:
    std::vector<std::string> options_;
};

} // namespace mines::test
