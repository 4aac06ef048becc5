#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

/// What it takes to run another program as a service. Windows has no account for one.
namespace mines::os {

struct Account {
    std::string name;
    std::string home;
    std::string shell;
    unsigned user = 0;
    unsigned group = 0;

    [[nodiscard]] bool is_root() const { return user == 0; }
};

[[nodiscard]] std::optional<Account> own_account();
[[nodiscard]] std::optional<Account> account_named(const std::string& name);
/// For root, and for good. The folder is made for the account first, unless it is there.
/// Throws a std::system_error.
void become(const Account& account, const std::filesystem::path& folder);
[[nodiscard]] bool may_run(const std::filesystem::path& program);

/// On the search path, or among the system's own programs.
[[nodiscard]] std::optional<std::filesystem::path> find_program(const std::string& name);

struct Output {
    bool has_succeeded = false;
    std::string text; ///< All that the command printed, its errors included.
};
[[nodiscard]] Output output_of(const std::vector<std::string>& command);

/// Whether an sshd that runs as this process could give a guest a terminal. It must be able to
/// open one, and to hand it to the group `tty`.
[[nodiscard]] bool can_give_terminals();

/// Runs the command until it ends, or this process is told to. `look` is called often until it
/// gives true. Then all that the command has started is ended too. True if this was told to end.
[[nodiscard]] bool supervise(const std::vector<std::string>& command,
                             const std::function<bool()>& look);

/// Ends this process as a shutdown would.
void ask_self_to_end();

} // namespace mines::os
