#include "platform/os/stops.hpp"

#include <poll.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>

namespace mines::os {
namespace {

constexpr std::array stop_signals{SIGTSTP, SIGTTIN, SIGTTOU};

/// Taken by a thread that holds stops off, and by the handler while it stops the process.
std::atomic_flag stop_turn; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

void take_stop_turn() {
    while (stop_turn.test_and_set()) {
        poll(nullptr, 0, 1);
    }
}

sigset_t stop_signal_set() {
    sigset_t signals;
    sigemptyset(&signals);
    for (const int signal : stop_signals) {
        sigaddset(&signals, signal);
    }
    return signals;
}

void stop_in_turn(int signal) {
    const int saved = errno;
    take_stop_turn();
    stop_by(signal, false);
    stop_turn.clear();
    errno = saved;
}

} // namespace

void stop_by(int signal, bool whole_job) {
    struct sigaction by_default {};
    struct sigaction ours {};
    by_default.sa_handler = SIG_DFL;
    sigaction(signal, &by_default, &ours);
    sigset_t wanted;
    sigset_t blocked;
    sigemptyset(&wanted);
    sigaddset(&wanted, signal);
    pthread_sigmask(SIG_UNBLOCK, &wanted, &blocked);
    whole_job ? kill(0, signal) : raise(signal);
    pthread_sigmask(SIG_SETMASK, &blocked, nullptr);
    sigaction(signal, &ours, nullptr);
}

void make_stops_wait() {
    struct sigaction action {};
    action.sa_handler = stop_in_turn;
    action.sa_mask = stop_signal_set();
    action.sa_flags = SA_RESTART;
    for (const int signal : stop_signals) {
        struct sigaction before {};
        if (sigaction(signal, nullptr, &before) == 0 && before.sa_handler == SIG_DFL) {
            sigaction(signal, &action, nullptr);
        }
    }
}

/// The signals are blocked too, because the handler would wait for ever on this very thread.
ScopeGuard hold_off_stops() {
    const sigset_t signals = stop_signal_set();
    sigset_t before;
    pthread_sigmask(SIG_BLOCK, &signals, &before);
    take_stop_turn();
    return ScopeGuard([before] {
        stop_turn.clear();
        pthread_sigmask(SIG_SETMASK, &before, nullptr);
    });
}

} // namespace mines::os
