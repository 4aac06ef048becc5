#include "signals.hpp"

#include <fcntl.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>

namespace mines::terminal {
namespace {

constexpr std::array ending_signals{SIGHUP, SIGTERM, SIGINT, SIGQUIT};
constexpr std::array passing_signals{SIGWINCH, SIGTSTP, SIGCONT};
constexpr std::array crash_signals{SIGSEGV, SIGABRT, SIGBUS, SIGFPE, SIGILL};

/// This is global because a signal handler can reach nothing else.
struct HandlerState {
    int writer = -1;
    termios modes{};
    std::array<char, 65536> stack{}; // For a crash that has used up the real one.
} handler_state;                     // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

void pass_on(int signal) {
    const int saved = errno;
    const auto byte = static_cast<char>(signal);
    // A full pipe has woken the loop already.
    [[maybe_unused]] const auto written = write(handler_state.writer, &byte, 1);
    errno = saved;
}

void end_soon(int signal) {
    pass_on(signal);
    alarm(2); // Drawing blocks for good on a stalled link.
}

void die_of(int signal) {
    tcsetattr(STDIN_FILENO, TCSANOW, &handler_state.modes);
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

void crash(int signal) {
    alarm(2);
    send(mouse_off);
    send(paste_marks_off);
    send("\x1B[m\x1B[?25h\x1B[?1049l");
    die_of(signal);
}

template <class List>
void handle(const List& signals, void (*handler)(int)) {
    struct sigaction action {};
    action.sa_handler = handler;
    action.sa_flags = SA_ONSTACK;
    for (const int signal : signals) {
        sigaction(signal, &action, nullptr);
    }
}

} // namespace

void send(std::string_view bytes) {
    // If this fails the terminal is gone, which the next read reports.
    [[maybe_unused]] const auto written = write(STDOUT_FILENO, bytes.data(), bytes.size());
}

Signals::Signals() {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) {
        throw std::system_error(errno, std::generic_category());
    }
    for (const int end : ends) {
        fcntl(end, F_SETFL, O_NONBLOCK);
    }
    reader_ = ends[0];
    handler_state.writer = ends[1];
    tcgetattr(STDIN_FILENO, &handler_state.modes);

    stack_t stack{};
    if (sigaltstack(nullptr, &stack) == 0 && (stack.ss_flags & SS_DISABLE) != 0) {
        stack = {};
        stack.ss_sp = handler_state.stack.data();
        stack.ss_size = handler_state.stack.size();
        sigaltstack(&stack, nullptr);
    }
    handle(ending_signals, end_soon);
    handle(passing_signals, pass_on);
    handle(crash_signals, crash);
    handle(std::array{SIGALRM}, die_of);
}

Signals::~Signals() {
    alarm(0); // Nothing is stalled, and the last saves may take their time.
    handle(ending_signals, SIG_DFL);
    handle(std::array{SIGHUP}, SIG_IGN); // A dropped link can bring a second one.
    handle(passing_signals, SIG_DFL);
    handle(crash_signals, SIG_DFL);
    close(reader_);
    close(handler_state.writer);
}

std::vector<int> Signals::take() const {
    std::array<char, 64> bytes{};
    const ssize_t count = read(reader_, bytes.data(), bytes.size());
    return {bytes.begin(), bytes.begin() + std::max<ssize_t>(count, 0)};
}

void Signals::wake() {
    pass_on(0);
}

} // namespace mines::terminal
