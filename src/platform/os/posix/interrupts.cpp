#include "platform/os/interrupts.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <memory>
#include <system_error>
#include <thread>

namespace mines::os {
namespace {

constexpr std::array interrupt_signals{SIGINT, SIGHUP, SIGTERM, SIGQUIT, SIGPIPE};

/// This is global because a signal handler can reach nothing else.
// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables)
volatile std::sig_atomic_t interrupt_writer = -1;

void pass_interrupt_on(int signal) {
    const int saved = errno;
    const auto byte = static_cast<char>(signal);
    [[maybe_unused]] const auto written = write(interrupt_writer, &byte, 1);
    alarm(10);
    errno = saved;
}

/// Output that nobody reads any more counts as SIGPIPE at once. The real one comes only at a write,
/// and a player who waits at a table may be sent nothing for hours.
char next_signal(int reader) {
    std::array<pollfd, 2> watched{{{reader, POLLIN, 0}, {STDOUT_FILENO, 0, 0}}};
    char signal = 0;
    while (poll(watched.data(), watched.size(), -1) < 0 || watched[0].revents == 0) {
        if ((watched[1].revents & (POLLERR | POLLHUP)) != 0) {
            return SIGPIPE;
        }
        // Any other answer means that poll cannot watch the output, and -1 makes it stop trying.
        watched[1].fd = watched[1].revents == 0 ? watched[1].fd : -1;
    }
    return read(reader, &signal, 1) == 1 ? signal : '\0';
}

class InterruptCatcher {
public:
    explicit InterruptCatcher(std::function<void(Interrupt)> tell) {
        if (pipe(ends_.data()) != 0) {
            throw std::system_error(errno, std::generic_category());
        }
        fcntl(ends_[1], F_SETFL, O_NONBLOCK);
        interrupt_writer = ends_[1];
        watcher_ = std::thread([reader = ends_[0], told = std::move(tell)] {
            if (const char signal = next_signal(reader); signal != 0) {
                told(signal == SIGINT ? Interrupt::by_player : Interrupt::from_outside);
            }
        });
        struct sigaction action {}; // Without SA_RESTART, so that a write to a stalled link ends.
        action.sa_handler = pass_interrupt_on;
        for (std::size_t i = 0; i < interrupt_signals.size(); ++i) {
            sigaction(interrupt_signals[i], nullptr, &before_[i]);
            if (before_[i].sa_handler != SIG_IGN) { // As under nohup.
                sigaction(interrupt_signals[i], &action, nullptr);
            }
        }
    }
    InterruptCatcher(const InterruptCatcher&) = delete;
    InterruptCatcher& operator=(const InterruptCatcher&) = delete;

    ~InterruptCatcher() {
        for (std::size_t i = 0; i < interrupt_signals.size(); ++i) {
            sigaction(interrupt_signals[i], &before_[i], nullptr);
        }
        [[maybe_unused]] const auto written = write(ends_[1], "", 1);
        watcher_.join();
        close(ends_[0]);
        close(ends_[1]);
    }

private:
    std::array<int, 2> ends_{};
    std::array<struct sigaction, interrupt_signals.size()> before_{};
    std::thread watcher_;
};

} // namespace

ScopeGuard catch_interrupts(std::function<void(Interrupt)> tell) {
    return ScopeGuard([catcher = std::make_shared<InterruptCatcher>(std::move(tell))] {});
}

} // namespace mines::os
