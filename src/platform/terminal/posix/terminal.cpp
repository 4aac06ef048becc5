#include "platform/terminal/terminal.hpp"

#include "platform/os/environment.hpp"
#include "platform/os/stops.hpp"
#include "platform/terminal/decoder.hpp"
#include "platform/terminal/link_watch.hpp"
#include "platform/terminal/painter.hpp"
#include "platform/terminal/timeout.hpp"
#include "signals.hpp"

#include <curses.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <clocale>
#include <csignal>
#include <cstdlib>

namespace mines::terminal {
namespace {

using canvas::Input;
using Clock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds escape_delay{100};

std::optional<canvas::Point> usable_window() {
    winsize size{};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_row == 0 || size.ws_col == 0) {
        return std::nullopt;
    }
    return canvas::Point{std::min<int>(size.ws_col, largest_window.x),
                         std::min<int>(size.ws_row, largest_window.y)};
}

/// Otherwise curses would take the whole window, when it starts and whenever it comes back.
void pin_size(canvas::Point size) {
    setenv("LINES", std::to_string(size.y).c_str(), 1);
    setenv("COLUMNS", std::to_string(size.x).c_str(), 1);
}

/// A name that this host does not know is nearly always a new terminal that imitates xterm.
SCREEN* start_curses() {
    unsetenv("LINES"); // Ones from outside may be stale.
    unsetenv("COLUMNS");
    if (const auto size = usable_window()) {
        pin_size(*size);
    }
    for (const std::string& name : {os::environment("TERM"), std::string("xterm-256color")}) {
        if (SCREEN* const curses = name.empty() ? nullptr : newterm(name.c_str(), stdout, stdin)) {
            if (tigetstr("cup") != nullptr) {
                return curses;
            }
            endwin();
            delscreen(curses);
            break;
        }
    }
    return nullptr;
}

/// Each time that it comes back to the screen, ncurses would reset a palette that we never changed.
void spare_palette() {
    char* const reset = tigetstr("oc");
    if (reset != nullptr) {
        *reset = '\0';
    }
}

/// Curses draws, and we read: its own reader spins when the terminal goes away.
class PosixTerminal final : public Terminal {
public:
    PosixTerminal(std::unique_ptr<Signals> signals, SCREEN* curses, canvas::Abilities most)
        : signals_(std::move(signals)), curses_(curses), painter_(most) {
        raw();
        noecho();
        nonl();
        typeahead(-1);
        // Until it has been left once, ncurses flushes after every cursor motion.
        endwin();
        wrefresh(stdscr);
        send(paste_marks_on);
    }

    ~PosixTerminal() override {
        leave();
        delscreen(curses_);
    }

    [[nodiscard]] canvas::Abilities abilities() const override { return painter_.abilities(); }

    canvas::Canvas canvas() override {
        if (const auto size = usable_window(); size && size != canvas::Point{COLS, LINES}) {
            pin_size(*size);
            resize_term(size->y, size->x);
            repaint();
        }
        return {COLS, LINES};
    }

    void show(const canvas::Canvas& canvas) override {
        if (link_ && link_->should_ask(Clock::now())) {
            send(LinkWatch::question);
        }
        frame_held_until_ = link_ ? link_->hold_frame(Clock::now()) : std::nullopt;
        if (!frame_held_until_) {
            painter_.paint(canvas);
        }
    }

    void watch_link() override { link_.emplace(Clock::now()); }

    void repaint() override { painter_.forget(); }

    void use_mouse(bool wanted) override {
        if (wanted != mouse_) {
            mouse_ = wanted;
            send(wanted ? mouse_on : mouse_off);
        }
    }

    std::vector<Input> wait_for_input(std::optional<Instant> until) override {
        until = sooner(until, frame_held_until_);
        if (decoder_.holds_escape()) {
            until = std::min(until.value_or(Instant::max()), escape_deadline_);
        }
        std::array<pollfd, 2> sources{
            {{STDIN_FILENO, POLLIN, 0}, {signals_->descriptor(), POLLIN, 0}}};
        const bool interrupted = poll(sources.data(), sources.size(), millis_until(until)) < 0;
        std::vector<Input> inputs;
        if (sources[0].revents != 0) {
            read_input(inputs);
        } else if (Clock::now() >= escape_deadline_) {
            decoder_.read_escape(inputs);
        }
        if (interrupted || sources[1].revents != 0) {
            read_signals(inputs);
        }
        return inputs;
    }

    void wake() override { Signals::wake(); }

    void suspend() override {
        leave();
        os::stop_by(SIGTSTP, true);
        wrefresh(stdscr);
        send(paste_marks_on);
        repaint();
    }

private:
    void leave() {
        PosixTerminal::use_mouse(false);
        send(paste_marks_off);
        // The clock stops, so the board must go even where there is no second screen to leave.
        werase(stdscr);
        wrefresh(stdscr);
        endwin();
        if (LINES == largest_window.y) {
            send("\x1B"
                 "7\x1B[r\x1B"
                 "8"); // Curses knew only of those rows, and has scrolling held to them.
        }
    }

    void read_input(std::vector<Input>& inputs) {
        std::array<char, 4096> bytes{};
        const ssize_t count = read(STDIN_FILENO, bytes.data(), bytes.size());
        if (count > 0) {
            decoder_.read({bytes.data(), static_cast<std::size_t>(count)}, inputs);
            escape_deadline_ = Clock::now() + escape_delay;
            if (link_) {
                link_->hear(Clock::now());
            }
        } else if (count == 0 || (errno != EINTR && errno != EAGAIN)) {
            inputs.emplace_back(canvas::SystemRequest::quit);
        }
    }

    void read_signals(std::vector<Input>& inputs) {
        for (const int signal : signals_->take()) {
            if (signal == SIGWINCH || signal == SIGCONT) {
                if (signal == SIGCONT) { // After a SIGSTOP, the shell has turned them off.
                    send(paste_marks_on);
                }
                repaint(); // Even at the same size: the window may have shrunk and grown again.
            } else if (signal != 0) {
                inputs.emplace_back(signal == SIGTSTP ? canvas::SystemRequest::suspend
                                                      : canvas::SystemRequest::quit);
            }
        }
    }

    std::unique_ptr<Signals> signals_;
    SCREEN* curses_;
    Painter painter_;
    Decoder decoder_;
    Instant escape_deadline_;
    std::optional<LinkWatch> link_;
    std::optional<Instant> frame_held_until_;
    bool mouse_ = false;
};

} // namespace

std::unique_ptr<Terminal> open_terminal() {
    if (!os::input_is_terminal() || isatty(STDOUT_FILENO) == 0 ||
        os::environment("TERM") == "dumb") {
        return nullptr;
    }
    const bool unicode = os::adopt_locale();
    auto signals = std::make_unique<Signals>();
    // Outside UTF-8, ncurses shortens a run of one character with REP, which many terminals that
    // call themselves xterm lack. It chooses as it starts, and ASCII is the same either way.
    if (!unicode && std::setlocale(LC_CTYPE, "C.UTF-8") == nullptr) {
        std::setlocale(LC_CTYPE, "en_US.UTF-8");
    }
    SCREEN* const curses = start_curses();
    if (curses == nullptr) {
        return nullptr;
    }
    spare_palette();
    return std::make_unique<PosixTerminal>(std::move(signals), curses,
                                           canvas::Abilities{256, unicode, os::has_symbols()});
}

} // namespace mines::terminal
