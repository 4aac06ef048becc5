#include "club/folder.hpp"
#include "club/sshd.hpp"
#include "commands.hpp"
#include "game/store/files.hpp"
#include "platform/os/files.hpp"
#include "platform/os/processes.hpp"
#include "together/referee/referee.hpp"
#include "together/sockets/listening.hpp"

#include <ostream>
#include <random>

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

/// Becomes the account, and makes its data folder ready. Gives that folder.
fs::path drop_root(const Invocation& call, const os::Account& account) {
    const bool is_root = os::own_account()->is_root();
    fs::path data = fs::absolute(is_root && !call.arguments.has("--data-dir")
                                     ? os::path_of(account.home) / ".local/share/minesweeper"
                                     : call.data_folder());
    if (is_root) {
        os::become(account, call.arguments.has("--data-dir") ? data : fs::path());
    }
    if (!os::may_run(os::own_program())) {
        throw Fault("club.cannot_run", account.name, os::own_program());
    }
    try {
        store::Store(data).prepare();
        for (const char* const roster : {"sessions", "newcomers"}) {
            store::make_database_file(club::club_folder(data) / roster);
        }
    } catch (const Fault& fault) {
        throw fault.in_file(os::file_name(data));
    }
    return data;
}

void draw_code(const fs::path& data) {
    constexpr int length = 12; // It is typed by people, and guesses are slowed.
    std::random_device source;
    os::write_file(os::file_name(club::code_file(data)),
                   together::random_token([&] { return source(); }, length) + '\n', true);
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
    if (arguments.has("--open")) {
        command.emplace_back("--open");
    }
    if (const auto idle = arguments.number("--idle", 1, longest_idle_seconds)) {
        command.insert(command.end(), {"--idle", std::to_string(*idle)});
    }
    return command;
}

/// The banner is shown before a guest's language is known, so it always includes English.
std::string banner_in(const words::Words& words) {
    const std::string english = words::Words("en")("club.banner") + '\n';
    return words.language() == "en" ? english : english + words("club.banner") + '\n';
}

} // namespace

int serve_command(const Invocation& call) {
    constexpr std::uint16_t usual_port = 2222;
    const Arguments& arguments = call.arguments;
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
        draw_code(data);
    }
    const std::string code = call.words("club.code", club::code_in(data));
    if (arguments.has("--new-code")) {
        call.print(code);
        return 0;
    }
    if (!os::can_give_terminals()) {
        throw Fault("club.no_terminals", account.name);
    }
    const os::FileLock claim = os::claim_folder(club::club_folder(data));
    if (!claim) {
        throw Fault("club.is_served");
    }
    const sockets::Listening place = sockets::find_place(address);
    const std::string fingerprint = sshd.set_up(club::club_folder(data), place.bound, account.name,
                                                guest, banner_in(call.words));
    sshd.run([&] {
        call.print(call.words("club.invite"));
        call.print("  ssh -t -p " + std::to_string(place.shown.port) + ' ' + account.name + '@' +
                   place.shown.machine);
        call.print(call.words("club.fingerprint", fingerprint));
        call.print(code);
        if (arguments.has("--open")) {
            call.print(call.words("club.is_open"));
        }
        if (place.is_loopback) {
            call.print(call.words("club.on_loopback"));
        }
        call.print(call.words("club.how_to_stop"));
        call.console.out.flush();
    });
    return 0;
}

} // namespace mines::commands
