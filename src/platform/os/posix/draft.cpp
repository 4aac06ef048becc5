#include "platform/os/draft.hpp"

#include "mines/core/random.hpp"
#include "open_file.hpp"

#include <array>
#include <atomic>
#include <csignal>
#include <mutex>
#include <optional>

namespace mines::os {
namespace {

/// SIGALRM is how the game's own handlers end a program that is slow to stop.
constexpr std::array fatal_signals{SIGINT, SIGHUP, SIGTERM, SIGQUIT, SIGPIPE, SIGXCPU, SIGALRM};

/// What the signal handler needs. It has room for one draft, so threads take turns.
struct WatchedDraft {
    std::mutex turn;
    std::atomic<const char*> name = nullptr;
    std::array<struct sigaction, NSIG> handler_before{};
} watched_draft; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

void remove_draft_and_end(int signal) {
    unlink(watched_draft.name);
    sigaction(signal, &watched_draft.handler_before[signal], nullptr);
    raise(signal);
}

/// A signal that the program catches or ignores lets the writing finish, so it is left alone.
void watch_fatal_signals(const char* draft) {
    watched_draft.name = draft;
    struct sigaction action {};
    action.sa_handler = remove_draft_and_end;
    for (const int signal : fatal_signals) {
        struct sigaction& before = watched_draft.handler_before[signal];
        sigaction(signal, nullptr, &before);
        if (before.sa_handler == SIG_DFL || (signal == SIGALRM && before.sa_handler != SIG_IGN)) {
            sigaction(signal, &action, nullptr);
        }
    }
}

void stop_watching_fatal_signals() {
    for (const int signal : fatal_signals) {
        sigaction(signal, &watched_draft.handler_before[signal], nullptr);
    }
}

/// A lock ends with its process, so a draft that can be locked has no owner.
void remove_dead_drafts(const std::filesystem::path& folder, std::string_view prefix) {
    std::error_code unreadable;
    for (std::filesystem::directory_iterator entry(folder, unreadable);
         !unreadable && entry != std::filesystem::directory_iterator();
         entry.increment(unreadable)) {
        if (entry->path().filename().native().starts_with(prefix)) {
            const OpenFile draft(entry->path(), O_RDWR | O_NOFOLLOW | O_NONBLOCK);
            if (lock_byte(draft.descriptor, turn_byte, F_OFD_SETLK)) {
                unlink(draft.name.c_str());
            }
        }
    }
}

} // namespace

struct Draft::Claim {
    std::lock_guard<std::mutex> turn{watched_draft.turn};
    std::optional<OpenFile> file;
};

Draft::Draft(const std::filesystem::path& folder, std::filesystem::perms rights,
             std::error_code& error)
    : path_(folder / (std::string(prefix) + std::to_string(seed_from_clock()))),
      claim_(std::make_unique<Claim>()) {
    remove_dead_drafts(folder, prefix);
    watch_fatal_signals(path_.c_str());
    // Until the new draft is locked, another process may take it for a dead one and remove it.
    do {
        claim_->file.emplace(path_, O_RDWR | O_CREAT | O_EXCL, static_cast<mode_t>(rights));
        error.assign(claim_->file->descriptor < 0 ? errno : 0, std::generic_category());
    } while (!error && lock_byte(claim_->file->descriptor, turn_byte, F_OFD_SETLKW) &&
             access(path_.c_str(), F_OK) != 0);
}

Draft::~Draft() {
    unlink(path_.c_str());
    stop_watching_fatal_signals();
}

} // namespace mines::os
