#include "sshd.hpp"

#include "files.hpp"
#include "mines/core/fault.hpp"
#include "unicode/typed.hpp"
#include "unicode/width.hpp"

namespace mines::cli {
namespace {

namespace fs = std::filesystem;

/// Whoever proves any key gets the forced command, which is told the key, and nothing else.
constexpr std::string_view fixed_config = R"(# Written by minesweeper serve, anew at each start.
UsePAM no
AuthenticationMethods publickey
PasswordAuthentication no
KbdInteractiveAuthentication no
AuthorizedKeysFile none
AuthorizedKeysCommand /bin/echo restrict,pty %t %k
ExposeAuthInfo yes
PermitRootLogin no
DisableForwarding yes
PermitTunnel no
PermitUserRC no
PermitUserEnvironment no
AcceptEnv LANG LC_ALL LC_CTYPE LC_MESSAGES NO_COLOR
PrintMotd no
PrintLastLog no
LogLevel ERROR
LoginGraceTime 30
MaxStartups 100:30:200
MaxSessions 2
ClientAliveInterval 15
)";

fs::path program_from(const std::string& name, std::string_view package) {
    const std::optional<fs::path> program = system::find_program(name);
    return program ? *program : throw Fault("club.no_program", name, package);
}

/// As one word for the account's shell, and for sshd's own reading of its file.
std::string quoted_word(std::string_view word) {
    if (unicode::printable(word) != word) {
        throw Fault("club.odd_name", word);
    }
    std::string quoted = "'";
    for (const char sign : word) {
        quoted += sign == '\'' ? R"('"'"')" : (sign == '\\' ? R"('"\\"')" : std::string(1, sign));
    }
    return quoted + '\'';
}

} // namespace

Sshd::Sshd()
    : sshd_(program_from("sshd", "openssh-server")),
      keygen_(program_from("ssh-keygen", "openssh-client")) {}

std::string Sshd::set_up(const fs::path& folder, const match::Address& address,
                         const std::string& user, const std::vector<std::string>& command,
                         const std::string& banner) {
    folder_ = folder;
    const auto name = [&](const char* file) { return file_name(folder / file); };
    if (!fs::exists(folder / "host_key")) {
        (void)system::output_of({file_name(keygen_), "-q", "-t", "ed25519", "-N", "", "-C", "",
                                 "-f", name("host_key")});
    }
    const std::string listing =
        system::output_of({file_name(keygen_), "-l", "-f", name("host_key")}).value_or("");
    const std::vector<std::string_view> words = unicode::split(listing, " ");
    if (words.size() < 2) {
        throw Fault("club.bad_host_key").in_file(name("host_key"));
    }

    std::string config = std::string(fixed_config) + "ListenAddress " + address.text() +
                         "\nAllowUsers " + quoted_word(user) + "\nAuthorizedKeysCommandUser " +
                         quoted_word(user) + "\nBanner " + quoted_word(name("banner")) +
                         "\nPidFile " + quoted_word(name("sshd.pid")) + "\nForceCommand exec";
    for (const std::string& word : command) {
        config += ' ' + quoted_word(word);
    }
    write_file(name("banner"), banner, true);
    // Before OpenSSH 9.2, nothing ends a connection that never asks for a session.
    write_file(name("sshd_config"), config + "\nUnusedConnectionTimeout 15\n", true);
    if (!system::output_of(command_with({"-t"}))) {
        write_file(name("sshd_config"), config + '\n', true);
    }
    return std::string(words[1]);
}

std::vector<std::string> Sshd::command_with(std::vector<std::string> options) const {
    options.insert(options.begin(), {file_name(sshd_), "-f", file_name(folder_ / "sshd_config"),
                                     "-h", file_name(folder_ / "host_key")});
    return options;
}

/// It writes its process id once it listens.
void Sshd::run(const std::function<void()>& listening) const {
    fs::remove(folder_ / "sshd.pid");
    const bool was_stopped = system::supervise(command_with({"-D", "-e"}), [&] {
        const bool is_ready = fs::exists(folder_ / "sshd.pid");
        if (is_ready) {
            listening();
        }
        return is_ready;
    });
    if (!was_stopped) {
        throw Fault("club.sshd_ended");
    }
}

} // namespace mines::cli
