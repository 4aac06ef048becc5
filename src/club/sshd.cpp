#include "sshd.hpp"

#include "library/unicode/typed.hpp"
#include "library/unicode/width.hpp"
#include "mines/core/fault.hpp"
#include "platform/os/files.hpp"

namespace mines::club {
namespace {

namespace fs = std::filesystem;

/// Whoever proves any key gets the forced command, which is told the key, and nothing else.
constexpr std::string_view fixed_config = R"(# Written by minesweeper serve, anew at each start.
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
LogLevel INFO
# This time runs while a newcomer compares the fingerprint.
LoginGraceTime 120
MaxStartups 100:30:200
MaxSessions 2
# sshd probes the client only after a whole interval with nothing to send. The game leaves pauses of
# just over one second when its guest falls silent, so this interval must not be longer.
ClientAliveInterval 1
ClientAliveCountMax 15
)";

/// An sshd that does not know one of these refuses the whole file, so each is tried by itself.
constexpr std::array newer_settings{
    // From 9.2. Nothing else ends a connection that never asks for a session.
    "UnusedConnectionTimeout 15",
    // From 9.8. A few newcomers without a key would lock out all who share their address.
    "PerSourcePenalties no",
};

/// Before this version, sshd does not read the single quotes of `quoted_word`.
constexpr std::pair oldest_openssh{8, 7};

/// The rest of the word that begins with `start`. Empty if the text has no such word.
std::string word_after(std::string_view start, const std::string& text) {
    const std::size_t found = text.find(start);
    const std::string rest = found == std::string::npos ? "" : text.substr(found + start.size());
    return rest.substr(0, rest.find_first_of(" ,\r\n"));
}

/// Old versions do not know -V, but name themselves when they complain of it.
void check_version(const fs::path& sshd) {
    const std::string version =
        word_after("OpenSSH_", os::output_of({os::file_name(sshd), "-V"}).text);
    const std::vector<std::string_view> numbers = unicode::split(version, ".p");
    if (numbers.size() >= 2 &&
        std::pair(unicode::to_number<int>(numbers[0]).value_or(0),
                  unicode::to_number<int>(numbers[1]).value_or(0)) < oldest_openssh) {
        throw Fault("club.old_sshd", version);
    }
}

fs::path program_from(const std::string& name, std::string_view package) {
    const std::optional<fs::path> program = os::find_program(name);
    return program ? *program : throw Fault("club.no_program", name, package);
}

/// Quotes a word so that both sshd's configuration parser and the account's shell keep it whole.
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
      keygen_(program_from("ssh-keygen", "openssh-client")) {
    check_version(sshd_);
}

std::string Sshd::set_up(const fs::path& folder, const together::Address& address,
                         const std::string& user, const std::vector<std::string>& command,
                         const Banners& banners) {
    folder_ = folder;
    const auto name = [&](const char* file) { return os::file_name(folder / file); };
    if (!fs::exists(folder / "host_key")) {
        (void)os::output_of({os::file_name(keygen_), "-q", "-t", "ed25519", "-N", "", "-C", "",
                             "-f", name("host_key")});
    }
    const std::string fingerprint = word_after(
        "SHA256:", os::output_of({os::file_name(keygen_), "-l", "-f", name("host_key")}).text);
    if (fingerprint.empty()) {
        throw Fault("club.bad_host_key").in_file(name("host_key"));
    }

    // sshd runs the forced command through the account's shell, which first runs a start-up file
    // from the home folder, for any key at all. So guests get an empty home. fish writes to it.
    fs::remove_all(folder / "home");
    fs::create_directory(folder / "home");
    fs::permissions(folder / "home", fs::perms::owner_all);

    std::string config = std::string(fixed_config) + "ListenAddress " + address.text() +
                         "\nAllowUsers " + quoted_word(user) + "\nAuthorizedKeysCommandUser " +
                         quoted_word(user) + "\nBanner " + quoted_word(name("other_banner")) +
                         "\nPidFile " + quoted_word(name("sshd.pid")) + "\nSetEnv " +
                         quoted_word("HOME=" + name("home")) + "\nForceCommand exec";
    for (const std::string& word : command) {
        config += ' ' + quoted_word(word);
    }
    // sshd takes "::" to mean IPv6 alone, while the line that is handed out prefers IPv4.
    config +=
        address.machine == "::" ? "\nListenAddress 0.0.0.0:" + std::to_string(address.port) : "";
    os::write_file(name("banner"), banners.usual, true);
    os::write_file(name("other_banner"), banners.for_other_accounts, true);
    os::write_file(name("sshd_config"), config += '\n', true);
    for (const std::string setting : newer_settings) {
        if (os::output_of(command_with({"-t", "-o", setting})).has_succeeded) {
            config += setting + '\n';
        }
    }
    // A Match line knows only double quotes.
    config += "Match User \"" + user + "\"\nBanner " + quoted_word(name("banner")) + '\n';
    os::write_file(name("sshd_config"), config, true);
    return "SHA256:" + fingerprint;
}

std::vector<std::string> Sshd::command_with(std::vector<std::string> options) const {
    options.insert(options.begin(),
                   {os::file_name(sshd_), "-f", os::file_name(folder_ / "sshd_config"), "-h",
                    os::file_name(folder_ / "host_key")});
    return options;
}

/// sshd writes its process id file once it listens, so that file is the sign that it is ready.
void Sshd::run(const std::function<void()>& listening,
               const std::function<void(std::string_view)>& look) const {
    fs::remove(folder_ / "sshd.pid");
    bool is_ready = false;
    const bool was_stopped = os::supervise(command_with({"-D", "-e"}), [&](std::string_view said) {
        if (!is_ready && fs::exists(folder_ / "sshd.pid")) {
            is_ready = true;
            listening();
        }
        look(said);
    });
    if (!was_stopped) {
        throw Fault("club.sshd_ended");
    }
}

} // namespace mines::club
