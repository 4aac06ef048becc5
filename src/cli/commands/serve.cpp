#include "cli/club_folder.hpp"
#include "cli/files.hpp"
#include "cli/sshd.hpp"
#include "commands.hpp"
#include "match/referee/referee.hpp"
#include "store/files.hpp"
#include "system/processes.hpp"

#include <ostream>
#include <random>

namespace mines::cli {
namespace {

namespace fs = std::filesystem;

/// Guests run as it.
system::Account account_for(const Arguments& arguments) {
    const std::optional<system::Account> own = system::own_account();
    const std::optional<std::string> name = arguments.text("--user");
    const std::optional<system::Account> account = name ? system::account_named(*name) : own;
    if (!own) {
        throw Fault("club.no_accounts");
    }
    if (!account) {
        throw UsageFault("club.no_such_account", *name);
    }
    if (account->is_root() || (!own->is_root() && account->user != own->user)) {
        throw UsageFault(account->is_root() ? "club.not_as_root" : "club.only_root");
    }
    if (account->shell.ends_with("/nologin") || account->shell.ends_with("/false")) {
        throw Fault("club.no_shell", account->name, account->shell);
    }
    return *account;
}

/// From here on, nothing runs as root.
fs::path move_in(const Invocation& call, const system::Account& account) {
    const bool is_root = system::own_account()->is_root();
    fs::path data = fs::absolute(is_root && !call.arguments.has("--data-dir")
                                     ? path_of(account.home) / ".local/share/minesweeper"
                                     : call.data_folder());
    if (is_root) {
        system::become(account, call.arguments.has("--data-dir") ? data : fs::path());
    }
    if (!system::may_run(system::own_program())) {
        throw Fault("club.cannot_run", account.name, system::own_program());
    }
    try {
        store::Store(data).prepare();
        for (const char* const roster : {"sessions", "newcomers"}) {
            store::make_database_file(club_folder(data) / roster);
        }
    } catch (const Fault& fault) {
        throw fault.in_file(file_name(data));
    }
    return data;
}

void draw_code(const fs::path& data) {
    constexpr int length = 12; // It is typed by people, and guesses are slowed.
    std::random_device source;
    write_file(file_name(code_file(data)),
               match::random_token([&] { return source(); }, length) + '\n', true);
}

std::vector<std::string> guest_command_for(const Arguments& arguments, const fs::path& data) {
    std::vector<std::string> command{system::own_program(), "guest", "--data-dir", file_name(data)};
    if (arguments.has("--open")) {
        command.emplace_back("--open");
    }
    if (const std::optional<std::string> config = arguments.text("--config")) {
        command.insert(command.end(), {"--config", file_name(fs::absolute(path_of(*config)))});
    }
    if (const auto idle = arguments.number("--idle", 1, longest_idle_seconds)) {
        command.insert(command.end(), {"--idle", std::to_string(*idle)});
    }
    return command;
}

/// It comes before a guest's language is known, so it is in English too.
std::string banner_in(const text::Words& words) {
    const std::string english = text::Words("en")("club.banner") + '\n';
    return words.language() == "en" ? english : english + words("club.banner") + '\n';
}

} // namespace

int serve_command(const Invocation& call) {
    constexpr std::uint16_t usual_port = 2222;
    const Arguments& arguments = call.arguments;
    const std::string listen = arguments.text("--listen").value_or(std::string(match::loopback));
    match::Address address = as_usage([&] { return match::parse_address(listen); });
    address.port = address.port != 0 || listen.ends_with(":0") ? address.port : usual_port;
    const system::Account account = account_for(arguments);
    Sshd sshd;
    const fs::path data = move_in(call, account);
    const std::vector<std::string> guest = guest_command_for(arguments, data);

    if (const std::optional<std::string> welcome = arguments.text("--welcome")) {
        write_file(file_name(welcome_file(data)), *welcome + '\n', true);
    }
    if (arguments.has("--new-code") || code_in(data).empty()) {
        draw_code(data);
    }
    const std::string code = call.words("club.code", code_in(data));
    if (arguments.has("--new-code")) {
        call.print(code);
        return 0;
    }
    const std::shared_ptr<void> claim = system::claim_folder(club_folder(data));
    if (!claim) {
        throw Fault("club.is_served");
    }
    const net::Listening place = net::find_place(address);
    const std::string fingerprint =
        sshd.set_up(club_folder(data), place.bound, account.name, guest, banner_in(call.words));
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

} // namespace mines::cli
