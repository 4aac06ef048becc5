#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

/// These functions run another program as a service. On Windows they do nothing.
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
/// Gives the account a file of root's, such as a backup that root has put in its place. Its folder
/// goes with it if it holds nothing else. Links are never followed, and a failure is left unsaid.
void hand_over(const std::filesystem::path& file, const Account& account);
/// Gives up root for good and runs as `account`. It first creates `folder` for that account, if it
/// is missing. Throws a std::system_error.
void become(const Account& account, const std::filesystem::path& folder);
[[nodiscard]] bool may_run(const std::filesystem::path& program);

/// Looks for a program on PATH, and then in system folders such as /usr/sbin.
[[nodiscard]] std::optional<std::filesystem::path> find_program(const std::string& name);

struct Output {
    bool has_succeeded = false;
    std::string text; ///< All that the command printed, its errors included.
};
[[nodiscard]] Output output_of(const std::vector<std::string>& command);

/// Whether an sshd that runs as this process could give a guest a terminal. It must be able to
/// open one, and to hand it to the group `tty`.
[[nodiscard]] bool can_give_terminals();

/// Runs the command until it exits or a signal tells this process to end, and returns true for a
/// signal. Either way it ends all that the command started. `look` is called several times a
/// second, with what the command has written to its standard error since the last call.
[[nodiscard]] bool supervise(const std::vector<std::string>& command,
                             const std::function<void(std::string_view)>& look);

/// Ends this process as a shutdown would.
void ask_self_to_end();

} // namespace mines::os
