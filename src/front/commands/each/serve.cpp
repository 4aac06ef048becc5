#include "club/backup.hpp"
#include "club/folder.hpp"
#include "club/logbook.hpp"
#include "club/secrets.hpp"
#include "club/sshd.hpp"
#include "commands.hpp"
#include "game/store/files.hpp"
#include "platform/os/files.hpp"
#include "platform/os/processes.hpp"
#include "together/sockets/listening.hpp"

#include <ostream>

namespace mines::commands {
namespace {

namespace fs = std::filesystem;

/// With an empty home folder, these run no file of the account. The tests try each of them.
constexpr std::array tested_shells{"sh", "dash", "bash", "zsh", "fish"};

/// The account that guests will run as.
os::Account account_for(const Arguments& arguments) {
    const std::optional<os::Account> own = os::own_account();
    const std::optional<std::string> name = arguments.text("--user");
    const std::optional<os::Account> account = name ? os::account_named(*name) : own;
    if (!own) {
        throw Fault("club.no_accounts");
    }
    if (!account) {
        throw UsageFault("club.no_such_account", *name);
    }
    if (account->is_root() || (!own->is_root() && account->user != own->user)) {
        throw UsageFault(account->is_root() ? "club.not_as_root" : "club.only_root");
    }
    const fs::path shell = account->shell.empty() ? "/bin/sh" : account->shell; // As sshd has it.
    if (std::ranges::count(tested_shells, shell.filename()) == 0) {
        throw Fault("club.untested_shell", account->name, account->shell);
    }
    return *account;
}

/// Root changes the code or the welcome of the club that it has started, wherever that is.
fs::path folder_for(const Invocation& call, const os::Account& account) {
    if (!os::own_account()->is_root() || call.arguments.has("--data-dir")) {
        return fs::absolute(call.data_folder());
    }
    const fs::path served = club::signposted_in(call.data_folder());
    const bool changes = call.arguments.has("--new-code") || call.arguments.has("--welcome");
    return changes && !served.empty() && os::is_claimed(club::club_folder(served))
               ? served
               : os::path_of(account.home) / ".local/share/minesweeper";
}

/// Root's other commands would otherwise look in root's own data folder. They can do without it.
void leave_signpost(const fs::path& data) try {
    const fs::path file = club::signpost_file(os::path_of(os::data_folder()));
    if (file.is_absolute() && file.parent_path() != data) {
        store::make_database_file(file);
        os::write_file(os::file_name(file), os::file_name(data), true);
    }
} catch (const Fault&) {
}

/// Becomes the account, and makes its data folder ready. Gives that folder.
fs::path drop_root(const Invocation& call, const os::Account& account) {
    fs::path data = folder_for(call, account);
    if (os::own_account()->is_root()) {
        leave_signpost(data);
        os::hand_over(store::database_in(data), account);
        os::become(account, call.arguments.has("--data-dir") ? data : fs::path());
    }
    if (!os::may_run(os::own_program())) {
        throw Fault("club.cannot_run", account.name, os::own_program());
    }
    try {
        store::Store store(data);
        store.prepare();
        for (const char* const roster : {"sessions", "newcomers"}) {
            store::make_database_file(club::club_folder(data) / roster);
        }
        club::unpack_backup(store);
    } catch (const Fault& fault) {
        throw fault.in_file(os::file_name(data));
    }
    return data;
}

/// Guests have an empty home folder, so they must be told where the host's settings are.
std::string settings_file_for(const Invocation& call, const os::Account& account) {
    const bool is_for_another = os::own_account()->is_root() && !call.arguments.has("--config");
    return is_for_another || call.preferences.file.empty()
               ? account.home + "/.config/minesweeper/config.toml"
               : os::file_name(fs::absolute(os::path_of(call.preferences.file)));
}

std::vector<std::string> guest_command_for(const Arguments& arguments, const fs::path& data,
                                           const std::string& settings_file) {
    std::vector<std::string> command{os::own_program(),   "guest",    "--data-dir",
                                     os::file_name(data), "--config", settings_file};
    for (const char* const option : {"--open", "--closed"}) {
        command.insert(command.end(), arguments.has(option) ? 1 : 0, option);
    }
    if (const auto idle = arguments.number("--idle", 1, longest_idle_seconds)) {
        command.insert(command.end(), {"--idle", std::to_string(*idle)});
    }
    return command;
}

/// The banner is shown before a guest's language is known, so it always includes English.
std::string banner_in(const words::Words& words, const char* sentence, const std::string& line) {
    const std::string english = words::Words("en")(sentence, line) + '\n';
    return words.language() == "en" ? english : english + words(sentence, line) + '\n';
}

} // namespace

int serve_command(const Invocation& call) {
    constexpr std::uint16_t usual_port = 2222;
    const Arguments& arguments = call.arguments;
    arguments.exclude("--closed", {"--open"});
    const std::string listen = arguments.text("--listen").value_or(std::string(together::loopback));
    together::Address address = as_usage([&] { return together::parse_address(listen); });
    address.port = address.port != 0 || listen.ends_with(":0") ? address.port : usual_port;
    const os::Account account = account_for(arguments);
    club::Sshd sshd;
    const std::string settings_file = settings_file_for(call, account);
    const fs::path data = drop_root(call, account);
    const std::vector<std::string> guest = guest_command_for(arguments, data, settings_file);

    if (const std::optional<std::string> welcome = arguments.text("--welcome")) {
        os::write_file(os::file_name(club::welcome_file(data)), *welcome + '\n', true);
    }
    if (arguments.has("--new-code") || club::code_in(data).empty()) {
        os::write_file(os::file_name(club::code_file(data)), club::draw_club_code() + '\n', true);
    }
    const std::string code = call.words("club.code", club::code_in(data));
    if (arguments.has("--new-code")) {
        call.print(code);
        return 0;
    }
    const os::FileLock claim = os::claim_folder(club::club_folder(data));
    if (!claim) {
        call.print(call.words(arguments.has("--welcome") ? "club.has_new_welcome"
                                                         : throw Fault("club.is_served")));
        return 0;
    }
    if (!os::can_give_terminals()) {
        throw Fault("club.no_terminals", account.name);
    }
    const sockets::Listening place = sockets::find_place(address);
    const std::string line = "ssh -t -p " + std::to_string(place.shown.port) + ' ' + account.name +
                             '@' + place.shown.machine;
    const std::string fingerprint =
        sshd.set_up(club::club_folder(data), place.bound, account.name, guest,
                    {banner_in(call.words, "club.banner", ""),
                     banner_in(call.words, "club.other_account", account.name)});
    const auto tell = [&](std::span<const std::string> lines) {
        if (const std::string text = words::joined(lines, "\n"); !text.empty()) {
            call.console.out << text << std::endl;
            call.console.out.clear(); // A club stays open, though nobody reads this any more.
        }
    };
    club::Logbook logbook(data, call.words);
    sshd.run(
        [&] {
            tell(std::array{
                call.words("club.invite"), "  " + line, call.words("club.fingerprint", fingerprint),
                code, arguments.has("--open") ? call.words("club.is_open") : "",
                arguments.has("--closed") ? call.words("club.is_closed") : "",
                place.is_loopback ? call.words("club.on_loopback") : "",
                call.words("club.folder", os::file_name(data)), call.words("club.how_to_stop")});
        },
        [&](std::string_view said) {
            tell(logbook.lines(said, std::chrono::steady_clock::now()));
        });
    tell(logbook.last_lines());
    return 0;
}

} // namespace mines::commands
