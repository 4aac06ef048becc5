#include "platform/os/processes.hpp"

#include "platform/os/raw_input.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include "open_file.hpp"

#include <algorithm>
#include <csignal>

namespace mines::os {

namespace {

/// Between fork and exec, so it may call only what a signal handler may.
[[noreturn]] void become_helper(char* const* arguments, int ready) {
    constexpr int usual_limit = 1024;
    setsid();
    if (fork() == 0) { // An orphan, so that nobody has to wait for it.
        const int nowhere = open("/dev/null", O_RDWR);
        dup2(nowhere, STDIN_FILENO);
        dup2(ready, STDOUT_FILENO);
        dup2(nowhere, STDERR_FILENO);
        for (int descriptor = STDERR_FILENO + 1; descriptor < usual_limit; ++descriptor) {
            close(descriptor);
        }
        sigset_t none;
        sigemptyset(&none);
        sigprocmask(SIG_SETMASK, &none, nullptr);
        execv(arguments[0], arguments);
    }
    _exit(0);
}

} // namespace

std::string own_program() {
#ifdef __APPLE__
    std::uint32_t size = 4096;
    std::string path(size, '\0');
    _NSGetExecutablePath(path.data(), &size);
    return path.c_str();
#else
    std::error_code replaced; // As by an upgrade. The link itself still leads to the old one.
    const std::filesystem::path path = std::filesystem::canonical("/proc/self/exe", replaced);
    return replaced ? "/proc/self/exe" : path;
#endif
}

bool has_helpers() {
    return true;
}

void start_helper(const std::vector<std::string>& arguments) {
    constexpr int patience_millis = 2000;
    std::vector<std::string> words{own_program()};
    words.insert(words.end(), arguments.begin(), arguments.end());
    std::vector<char*> pointers(words.size() + 1);
    std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) {
        return;
    }
    const pid_t child = fork();
    if (child == 0) {
        become_helper(pointers.data(), ends[1]);
    }
    close(ends[1]);
    if (child > 0) {
        waitpid(child, nullptr, 0);
        pollfd ready{ends[0], POLLIN, 0};
        poll(&ready, 1, patience_millis);
    }
    close(ends[0]);
}

void report_ready() {
    const int nowhere = open("/dev/null", O_WRONLY);
    dup2(nowhere, STDOUT_FILENO);
    close(nowhere);
}

/// A folder can be locked only with `flock`. That is safe here, because no other kind of lock is
/// ever put on one.
FileLock claim_folder(const std::filesystem::path& folder) {
    auto claim = std::make_shared<OpenFile>(folder);
    struct stat status {};
    if (flock(claim->descriptor, LOCK_EX | LOCK_NB) != 0 ||
        fstat(claim->descriptor, &status) != 0) {
        return nullptr;
    }
    const bool is_shared = (status.st_mode & (S_IWGRP | S_ISVTX)) == S_IWGRP; // /tmp is not.
    const mode_t others = (status.st_mode & S_IWOTH) != 0 ? 0 : S_IRWXO;
    umask(is_shared ? others : S_IRWXG | S_IRWXO);
    return claim;
}

bool is_claimed(const std::filesystem::path& folder) {
    return flock(OpenFile(folder).descriptor, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

std::shared_ptr<const std::filesystem::path> short_name_of(const std::filesystem::path& folder) {
    constexpr std::size_t short_enough = 80;
    const auto named = std::make_shared<OpenFile>(folder);
    if (folder.native().size() > short_enough) {
        named->name = "/proc/self/fd/" + std::to_string(named->descriptor);
    }
    return {named, &named->name};
}

std::shared_ptr<std::istream> unlocked_input() {
    return std::make_shared<RawInput>([](char* bytes, unsigned most) {
        long count = 0;
        while ((count = read(STDIN_FILENO, bytes, most)) < 0 && errno == EINTR) {
        }
        return count;
    });
}

} // namespace mines::os
