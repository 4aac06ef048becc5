#pragma once

#include "platform/canvas/input.hpp"
#include "platform/os/instant.hpp"
#include "support/folders.hpp"

#include <functional>
#include <map>
#include <memory>
#include <source_location>

namespace mines::test {

/// The built game, unless MINES_PROGRAM names another, such as the static one.
std::string program();

struct Launch {
    std::vector<std::string> arguments;
    std::map<std::string, std::string> environment; ///< Added to a small fixed one.
    std::string program = test::program();
    int columns = 80;
    int rows = 24;
};

/// A real program on a pseudo-terminal, with libvterm as its screen.
class Pty {
public:
    /// `home` stands in for the player's home folder.
    Pty(const Scratch& home, Launch launch);
    Pty(const Pty&) = delete;
    Pty& operator=(const Pty&) = delete;
    ~Pty();

    void type(std::string_view keys);
    void click(canvas::Button button, canvas::Point at);
    void resize(int columns, int rows);
    void signal(int number) const;
    /// Closes our end, as a dropped connection does.
    void hang_up();

    using Caller = std::source_location;

    /// These read output until the condition holds, and throw with the screen if it never does.
    /// A frame can arrive in parts, so wait for each thing that it should show.
    void wait_until(const std::function<bool()>& condition, Caller caller = Caller::current());
    void wait_for(std::string_view text, Caller caller = Caller::current());
    void wait_until_gone(std::string_view text, Caller caller = Caller::current());
    /// The status from waitpid, which tells of a stop too.
    int wait_for_status();
    /// Reads what arrives within the time, and says whether anything did.
    bool read_output(std::chrono::milliseconds patience);

    [[nodiscard]] std::string text() const;
    [[nodiscard]] bool shows(std::string_view text) const;
    /// The first place where this character stands.
    [[nodiscard]] canvas::Point place_of(char32_t character) const;
    /// The corner of a standard board, which starts two rows under the counter.
    [[nodiscard]] canvas::Point first_cell() const {
        const canvas::Point counter = place_of(U'M');
        return {counter.x - 1, counter.y + 2};
    }
    /// Colours and attributes as one value that can be compared.
    [[nodiscard]] std::string style_at(canvas::Point at) const;
    [[nodiscard]] bool mouse_is_on() const;
    /// The main screen, a visible cursor, no mouse, plain pastes, and the line settings that it
    /// started with.
    [[nodiscard]] bool is_restored() const;

    [[nodiscard]] const std::string& output() const { return output_; }
    [[nodiscard]] int pid() const { return pid_; }
    [[nodiscard]] std::chrono::nanoseconds age() const {
        return std::chrono::steady_clock::now() - started_at_;
    }
    /// From starting the program to the latest byte read.
    [[nodiscard]] std::chrono::nanoseconds latest_output() const { return read_at_ - started_at_; }

private:
    struct Emulator;

    void catch_up() const;

    std::unique_ptr<Emulator> emulator_;
    int master_ = -1;
    int pid_ = -1;
    bool ended_ = false;
    std::string output_;
    Instant started_at_;
    Instant read_at_;
};

} // namespace mines::test
