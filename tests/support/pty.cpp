#include "support/pty.hpp"

#include "library/unicode/utf8.hpp"

#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>
#include <vterm.h>

#include <csignal>
#include <cstring>

namespace mines::test {
namespace {

using namespace std::chrono_literals;
using SteadyClock = std::chrono::steady_clock;

winsize window_of(int columns, int rows) {
    return {static_cast<unsigned short>(rows), static_cast<unsigned short>(columns), 0, 0};
}

std::vector<char*> pointers_to(std::vector<std::string>& words) {
    std::vector<char*> pointers(words.size() + 1);
    std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
    return pointers;
}

/// In a session of its own, whose controlling terminal is the one it opens.
int spawn(const Scratch& home, Launch launch, const char* terminal) {
    launch.environment.insert({{"TERM", "xterm-256color"},
                               {"LANG", "C.UTF-8"},
                               {"USER", "ada"},
                               {"HOME", home.name()},
                               {"PATH", "/usr/bin:/bin"},
                               {"TZ", "UTC"}});
    std::vector<std::string> variables;
    variables.reserve(launch.environment.size());
    for (const auto& [name, value] : launch.environment) {
        variables.push_back(std::string(name).append("=").append(value));
    }
    launch.arguments.insert(launch.arguments.begin(), launch.program);

    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, 0, terminal, O_RDWR, 0);
    posix_spawn_file_actions_adddup2(&files, 0, 1);
    posix_spawn_file_actions_adddup2(&files, 0, 2);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
    int pid = -1;
    const int error =
        posix_spawn(&pid, launch.program.c_str(), &files, &attributes,
                    pointers_to(launch.arguments).data(), pointers_to(variables).data());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    if (error != 0) {
        throw std::runtime_error(launch.program + ": " + std::strerror(error));
    }
    return pid;
}

} // namespace

std::string program() {
    const char* const other = std::getenv("MINES_PROGRAM");
    return other != nullptr ? other : MINES_PROGRAM;
}

struct Pty::Emulator {
    Emulator(int columns, int rows)
        : term(vterm_new(rows, columns)), screen(vterm_obtain_screen(term)) {
        vterm_set_utf8(term, 1);
        callbacks.settermprop = [](VTermProp property, VTermValue* value, void* self) {
            auto& emulator = *static_cast<Emulator*>(self);
            if (property == VTERM_PROP_MOUSE) {
                emulator.mouse = value->number != 0;
            } else if (property == VTERM_PROP_ALTSCREEN) {
                emulator.alternate = value->boolean != 0;
            } else if (property == VTERM_PROP_CURSORVISIBLE) {
                emulator.caret = value->boolean != 0;
            }
            return 1;
        };
        vterm_screen_set_callbacks(screen, &callbacks, this);
        vterm_screen_enable_altscreen(screen, 1);
        vterm_screen_reset(screen, 1);
    }
    Emulator(const Emulator&) = delete;
    Emulator& operator=(const Emulator&) = delete;
    ~Emulator() { vterm_free(term); }

    [[nodiscard]] VTermScreenCell cell(canvas::Point at) const {
        VTermScreenCell found{};
        vterm_screen_get_cell(screen, {at.y, at.x}, &found);
        return found;
    }
    [[nodiscard]] canvas::Point size() const {
        canvas::Point size;
        vterm_get_size(term, &size.y, &size.x);
        return size;
    }

    VTerm* term;
    VTermScreen* screen;
    VTermScreenCallbacks callbacks{};
    termios modes{};
    std::size_t consumed = 0;
    bool mouse = false;
    bool alternate = false;
    bool caret = true;
};

Pty::Pty(const Scratch& home, Launch launch)
    : emulator_(std::make_unique<Emulator>(launch.columns, launch.rows)) {
    const winsize window = window_of(launch.columns, launch.rows);
    int slave = -1;
    if (openpty(&master_, &slave, nullptr, nullptr, &window) != 0) {
        throw std::runtime_error("no pseudo-terminal");
    }
    fcntl(master_, F_SETFD, FD_CLOEXEC);
    fcntl(slave, F_SETFD, FD_CLOEXEC);
    fcntl(master_, F_SETFL, O_NONBLOCK);
    tcgetattr(slave, &emulator_->modes);
    const std::string terminal = ptsname(master_);
    started_at_ = SteadyClock::now();
    pid_ = spawn(home, std::move(launch), terminal.c_str());
    close(slave);
}

Pty::~Pty() {
    if (!ended_) {
        kill(pid_, SIGKILL);
        waitpid(pid_, nullptr, 0);
    }
    hang_up();
}

void Pty::type(std::string_view keys) {
    wait_until([&] {
        keys.remove_prefix(std::max<ssize_t>(0, write(master_, keys.data(), keys.size())));
        return keys.empty();
    });
}

void Pty::click(canvas::Button button, canvas::Point at) {
    const std::string report = "\x1B[<" + std::to_string(static_cast<int>(button)) + ';' +
                               std::to_string(at.x + 1) + ';' + std::to_string(at.y + 1);
    type(report + 'M' + report + 'm');
}

void Pty::resize(int columns, int rows) {
    catch_up();
    // libvterm cannot hold a wide character in one column, so its own screen never shrinks so far.
    vterm_set_size(emulator_->term, std::max(rows, 2), std::max(columns, 2));
    const winsize window = window_of(columns, rows);
    ioctl(master_, TIOCSWINSZ, &window);
}

void Pty::signal(int number) const {
    kill(pid_, number);
}

void Pty::hang_up() {
    if (master_ >= 0) {
        close(std::exchange(master_, -1));
    }
}

bool Pty::read_output(std::chrono::milliseconds patience) {
    pollfd source{master_, POLLIN, 0};
    if (poll(&source, 1, static_cast<int>(patience.count())) <= 0) {
        return false;
    }
    std::array<char, 16384> bytes{};
    const ssize_t count = read(master_, bytes.data(), bytes.size());
    if (count <= 0) {
        poll(nullptr, 0, 1); // The program is ending, and poll would not wait.
        return false;
    }
    read_at_ = SteadyClock::now();
    output_.append(bytes.data(), count);
    return true;
}

void Pty::wait_until(const std::function<bool()>& condition, Caller caller) {
    const Instant deadline = SteadyClock::now() + 60s;
    while (!condition()) {
        if (SteadyClock::now() > deadline) {
            throw std::runtime_error("line " + std::to_string(caller.line()) +
                                     " waited in vain, with this on the screen:\n" + text());
        }
        read_output(5ms);
    }
}

void Pty::wait_for(std::string_view text, Caller caller) {
    wait_until([&] { return shows(text); }, caller);
}

void Pty::wait_until_gone(std::string_view text, Caller caller) {
    wait_until([&] { return !shows(text); }, caller);
}

int Pty::wait_for_status() {
    int status = 0;
    wait_until([&] { return waitpid(pid_, &status, WNOHANG | WUNTRACED) == pid_; });
    ended_ = !WIFSTOPPED(status);
    while (read_output(5ms)) {
    }
    return status;
}

/// libvterm spoils a character that is split between two writes, so half of one is held back.
void Pty::catch_up() const {
    std::size_t end = output_.size();
    for (std::size_t back = 1; back <= 3 && back <= output_.size(); ++back) {
        if (unicode::sequence_length(output_[output_.size() - back]) > static_cast<int>(back)) {
            end = output_.size() - back;
        }
    }
    vterm_input_write(emulator_->term, output_.data() + emulator_->consumed,
                      end - emulator_->consumed);
    emulator_->consumed = end;
}

std::string Pty::text() const {
    catch_up();
    std::string text;
    const canvas::Point size = emulator_->size();
    for (int y = 0; y < size.y; ++y) {
        std::string row(static_cast<std::size_t>(size.x) * 8, '\0');
        row.resize(vterm_screen_get_text(emulator_->screen, row.data(), row.size(),
                                         {y, y + 1, 0, size.x}));
        text += row.substr(0, row.find_last_not_of(' ') + 1) + '\n';
    }
    return text;
}

bool Pty::shows(std::string_view text) const {
    return this->text().find(text) != std::string::npos;
}

canvas::Point Pty::place_of(char32_t character) const {
    catch_up();
    const canvas::Point size = emulator_->size();
    for (int i = 0; i < size.x * size.y; ++i) {
        if (emulator_->cell({i % size.x, i / size.x}).chars[0] == character) {
            return {i % size.x, i / size.x};
        }
    }
    throw std::runtime_error("no " + unicode::encode(character) + " on the screen:\n" + text());
}

std::string Pty::style_at(canvas::Point at) const {
    catch_up();
    const VTermScreenCell cell = emulator_->cell(at);
    const auto name = [](const VTermColor& colour) {
        return VTERM_COLOR_IS_INDEXED(&colour) ? std::to_string(colour.indexed.idx) : "default";
    };
    return name(cell.fg) + " on " + name(cell.bg) + (cell.attrs.reverse != 0 ? " reverse" : "");
}

bool Pty::mouse_is_on() const {
    catch_up();
    return emulator_->mouse;
}

bool Pty::is_restored() const {
    termios now{};
    tcgetattr(master_, &now);
    const termios& then = emulator_->modes;
    const std::size_t paste_mode = output_.rfind("\x1B[?2004");
    const bool marks_pastes = paste_mode != std::string::npos && output_[paste_mode + 7] == 'h';
    return !marks_pastes && !mouse_is_on() && !emulator_->alternate && emulator_->caret &&
           now.c_lflag == then.c_lflag && now.c_iflag == then.c_iflag &&
           now.c_oflag == then.c_oflag;
}

} // namespace mines::test
