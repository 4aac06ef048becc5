#include "platform/os/service.hpp"

#include "library/unicode/typed.hpp"
#include "platform/os/environment.hpp"
#include "platform/os/scope_guard.hpp"

#include <fcntl.h>
#include <grp.h>
#include <poll.h>
#include <pwd.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>
#include <utility>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <algorithm>
#include <array>
#include <climits>
#include <csignal>
#include <fstream>
#include <iterator>

namespace mines::os {
namespace {

std::optional<Account> account_in(const passwd* entry) {
    return entry == nullptr ? std::nullopt
                            : std::optional(Account{entry->pw_name, entry->pw_dir, entry->pw_shell,
                                                    entry->pw_uid, entry->pw_gid});
}

void require_done(int result) {
    if (result != 0) {
        throw std::system_error(errno, std::generic_category());
    }
}

/// `prepare` runs in the child.
pid_t spawn(std::vector<std::string> command, const std::function<void()>& prepare) {
    std::vector<char*> pointers(command.size() + 1);
    std::ranges::transform(command, pointers.begin(),
                           [](std::string& word) { return word.data(); });
    const pid_t child = fork();
    if (child == 0) {
        dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
        prepare();
        execv(pointers[0], pointers.data());
        _exit(127);
    }
    require_done(child > 0 ? 0 : -1);
    return child;
}

std::vector<pid_t> children_of(pid_t parent) {
    const std::string id = std::to_string(parent);
    std::ifstream list("/proc/" + id + "/task/" + id + "/children");
    return {std::istream_iterator<pid_t>(list), {}};
}

void end_childless_below(pid_t parent) {
    for (const pid_t child : children_of(parent)) {
        children_of(child).empty() ? void(kill(child, SIGTERM)) : end_childless_below(child);
    }
}

/// The games end first, while their links can still give each terminal back. After a moment, each
/// round ends this process's children, whose own children then become its own.
void end_descendants(pid_t first) {
    constexpr int step_millis = 20;
    constexpr int quiet_steps = 2000 / step_millis;
    constexpr int patient_steps = 5000 / step_millis;
    std::vector told{first};
    end_childless_below(getpid());
    kill(first, SIGTERM);
    for (int step = 0; step < 2 * patient_steps; ++step) {
        pid_t ended = 0;
        while ((ended = waitpid(-1, nullptr, WNOHANG)) > 0) {
        }
        if (ended < 0) {
            return;
        }
        for (const pid_t child : children_of(getpid())) {
            if (step >= patient_steps ||
                (step >= quiet_steps && std::ranges::count(told, child) == 0)) {
                kill(told.emplace_back(child), step >= patient_steps ? SIGKILL : SIGTERM);
            }
        }
        poll(nullptr, 0, step_millis);
    }
}

} // namespace

std::optional<Account> own_account() {
    return account_in(getpwuid(geteuid()));
}

std::optional<Account> account_named(const std::string& name) {
    return account_in(getpwnam(name.c_str()));
}

void hand_over(const std::filesystem::path& file, const Account& account) {
    namespace fs = std::filesystem;
    // Each step is opened from the one before, so that the account cannot slip a link in between.
    int folder = -1;
    int descriptor = AT_FDCWD;
    for (const fs::path& step : file.lexically_normal()) {
        close(std::exchange(folder, descriptor));
        descriptor = openat(folder, step.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    }
    struct stat status {};
    if (fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode) && status.st_nlink == 1 &&
        status.st_uid == 0 && fchown(descriptor, account.user, account.group) == 0 &&
        fstat(folder, &status) == 0 && status.st_uid == 0 && (status.st_mode & S_ISVTX) == 0 &&
        std::distance(fs::directory_iterator(file.parent_path()), {}) == 1) {
        require_done(fchown(folder, account.user, account.group) | fchmod(folder, S_IRWXU));
    }
    close(descriptor);
    close(folder);
}

void become(const Account& account, const std::filesystem::path& folder) {
    std::error_code is_left_to_the_account;
    if (std::filesystem::create_directory(folder, is_left_to_the_account)) {
        require_done(chmod(folder.c_str(), S_IRWXU) |
                     lchown(folder.c_str(), account.user, account.group));
    }
    std::vector<gid_t> groups(NGROUPS_MAX);
    require_done(initgroups(account.name.c_str(), account.group));
    groups.resize(getgroups(static_cast<int>(groups.size()), groups.data()));
    // sshd gives each terminal to this group, which in many containers takes a member of it.
    if (const group* const tty = getgrnam("tty")) {
        groups.push_back(tty->gr_gid);
    }
    require_done(setgroups(static_cast<int>(groups.size()), groups.data()));
    require_done(setgid(account.group));
    require_done(setuid(account.user));
}

bool may_run(const std::filesystem::path& program) {
    return access(program.c_str(), X_OK) == 0;
}

std::optional<std::filesystem::path> find_program(const std::string& name) {
    const std::string folders = environment("PATH") + ":/usr/local/sbin:/usr/sbin:/sbin:/usr/bin";
    for (const std::filesystem::path folder : unicode::split(folders, ":")) {
        if (folder.is_absolute() && may_run(folder / name)) {
            return folder / name;
        }
    }
    return std::nullopt;
}

Output output_of(const std::vector<std::string>& command) {
    std::array<int, 2> ends{};
    require_done(pipe(ends.data()));
    const pid_t child = spawn(command, [&] {
        dup2(ends[1], STDOUT_FILENO);
        dup2(ends[1], STDERR_FILENO);
    });
    close(ends[1]);
    std::string output;
    std::array<char, 4096> bytes{};
    for (ssize_t count = 0; (count = read(ends[0], bytes.data(), bytes.size())) > 0;) {
        output.append(bytes.data(), count);
    }
    close(ends[0]);
    int status = 1;
    waitpid(child, &status, 0);
    return {status == 0, output};
}

bool can_give_terminals() {
    const int master = posix_openpt(O_RDWR | O_NOCTTY);
    const char* const name = master >= 0 && grantpt(master) == 0 ? ptsname(master) : nullptr;
    const group* const tty = getgrnam("tty");
    const gid_t wanted = tty != nullptr ? tty->gr_gid : getgid();
    struct stat status {};
    const bool can =
        name != nullptr && stat(name, &status) == 0 &&
        (status.st_gid == wanted || chown(name, getuid(), wanted) == 0 || errno == EROFS);
    close(master);
    return can;
}

bool supervise(const std::vector<std::string>& command,
               const std::function<void(std::string_view)>& look) {
    constexpr std::array stops{SIGINT, SIGHUP, SIGTERM, SIGQUIT};
    sigset_t awaited;
    sigset_t before;
    sigemptyset(&awaited);
    for (const int signal : stops) {
        struct sigaction action {};
        if (sigaction(signal, nullptr, &action) == 0 &&
            (signal != SIGHUP || action.sa_handler != SIG_IGN)) {
            sigaddset(&awaited, signal); // A hangup is ignored under nohup.
        }
    }
    sigaddset(&awaited, SIGPIPE); // The service goes on, though nobody reads what it prints.
    sigprocmask(SIG_BLOCK, &awaited, &before);
    std::array<int, 2> errors{};
    require_done(pipe(errors.data()));
#ifdef __linux__
    // A session would otherwise outlive the program that began it.
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
    const pid_t child = spawn(command, [&] {
        setsid(); // A key in this terminal is for this process alone.
        dup2(errors[1], STDERR_FILENO);
        std::ranges::for_each(errors, close);
        sigprocmask(SIG_SETMASK, &before, nullptr);
#ifdef __linux__
        prctl(PR_SET_PDEATHSIG, SIGTERM);
#endif
    });
    const ScopeGuard ending([child, errors] {
        end_descendants(child);
        std::ranges::for_each(errors, close);
    });
    siginfo_t ended{};
    // It is not reaped here, so that its id stays its own until the ending.
    const auto has_ended = [&] {
        while (waitid(P_ALL, 0, &(ended = {}), WEXITED | WNOHANG | WNOWAIT) == 0 &&
               ended.si_pid != 0 && ended.si_pid != child) {
            waitpid(ended.si_pid, nullptr, 0);
        }
        return ended.si_pid == child;
    };
    for (int millis = 5;;
         millis = std::min(millis + 5, 200)) { // It is soon ready, and then seldom busy.
        const bool is_over = has_ended();
        std::array<char, 1 << 16> said{};
        pollfd source{errors[0], POLLIN, 0};
        const ssize_t count = poll(&source, 1, is_over ? 0 : millis) > 0
                                  ? read(errors[0], said.data(), said.size())
                                  : 0;
        look({said.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0))});
        sigset_t pending;
        sigpending(&pending);
        if (is_over || std::ranges::any_of(
                           stops, [&](int signal) { return sigismember(&pending, signal) == 1; })) {
            return !is_over;
        }
    }
}

void ask_self_to_end() {
    kill(getpid(), SIGTERM);
}

} // namespace mines::os
