#include "platform/terminal/terminal.hpp"

#include "platform/os/windows/wide.hpp"
#include "platform/terminal/painter.hpp"
#include "platform/terminal/timeout.hpp"

#undef MOUSE_MOVED // Both windows.h and curses.h define it.
#include <curses.h>

#include <algorithm>
#include <array>
#include <atomic>

namespace mines::terminal {
namespace {

using canvas::Input;
using canvas::Key;

/// This is global because the console's control handler can reach nothing else.
struct ConsoleState {
    HANDLE wake = nullptr;
    std::atomic<bool> closing = false;
} console_state; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

/// It runs on a thread of its own, and a closing window ends the process when it returns.
BOOL WINAPI on_console_event(DWORD /*kind*/) {
    console_state.closing = true;
    SetEvent(console_state.wake);
    Sleep(2000);
    return TRUE;
}

/// The keypad has codes of its own, and wine sends the arrows that way.
constexpr auto named_keys = std::to_array<std::pair<int, Key>>({
    {KEY_UP, Key::up},
    {KEY_A2, Key::up},
    {KEY_DOWN, Key::down},
    {KEY_C2, Key::down},
    {KEY_LEFT, Key::left},
    {KEY_B1, Key::left},
    {KEY_RIGHT, Key::right},
    {KEY_B3, Key::right},
    {KEY_SUP, Key::shift_up},
    {KEY_SR, Key::shift_up},
    {KEY_SDOWN, Key::shift_down},
    {KEY_SF, Key::shift_down},
    {KEY_SLEFT, Key::shift_left},
    {KEY_SRIGHT, Key::shift_right},
    {KEY_BTAB, Key::shift_tab},
    {KEY_HOME, Key::home},
    {KEY_A1, Key::home},
    {KEY_END, Key::end},
    {KEY_C1, Key::end},
    {KEY_PPAGE, Key::page_up},
    {KEY_A3, Key::page_up},
    {KEY_NPAGE, Key::page_down},
    {KEY_C3, Key::page_down},
    {KEY_DC, Key::del},
    {PADSTOP, Key::del},
    {PADENTER, Key::enter},
    {PADPLUS, Key{U'+'}},
    {PADMINUS, Key{U'-'}},
});

Key key_of_character(wint_t character) {
    if (character == L'\n') {
        return Key::enter;
    }
    return character == L'\b' ? Key::backspace : static_cast<Key>(character);
}

/// PDCurses' own interface, because its copy of the ncurses one drops drags.
void read_mouse(std::vector<Input>& inputs) {
    using Kind = canvas::MouseReport::Kind;
    request_mouse_pos();
    const canvas::Point at{MOUSE_X_POS, MOUSE_Y_POS};
    const canvas::Point turn{(MOUSE_WHEEL_RIGHT ? 1 : 0) - (MOUSE_WHEEL_LEFT ? 1 : 0),
                             (MOUSE_WHEEL_DOWN ? 1 : 0) - (MOUSE_WHEEL_UP ? 1 : 0)};
    if (turn != canvas::Point{}) {
        inputs.emplace_back(canvas::MouseReport{.kind = Kind::wheel, .at = at, .turn = turn});
        return;
    }
    for (int button = 1; button <= 3; ++button) {
        const auto report = [&](Kind kind) {
            inputs.emplace_back(
                canvas::MouseReport{kind,
                                    static_cast<canvas::Button>(button - 1),
                                    at,
                                    {},
                                    (BUTTON_STATUS(button) & PDC_BUTTON_SHIFT) != 0});
        };
        switch (BUTTON_CHANGED(button) ? BUTTON_STATUS(button) & BUTTON_ACTION_MASK : -1) {
        case BUTTON_PRESSED: report(Kind::press); break;
        case BUTTON_MOVED: report(Kind::drag); break;
        case BUTTON_CLICKED:
        case BUTTON_DOUBLE_CLICKED: report(Kind::press); [[fallthrough]]; // No release follows.
        case BUTTON_RELEASED: report(Kind::release); break;
        default: break;
        }
    }
}

/// PDCurses both draws and reads. More than 16 colours garble some consoles.
class WindowsTerminal final : public Terminal {
public:
    WindowsTerminal() : painter_({.colours = 16}) {
        raw();
        noecho();
        nonl();
        keypad(stdscr, TRUE);
        nodelay(stdscr, TRUE);
        mouseinterval(0);
        console_state.wake = CreateEventW(nullptr, FALSE, FALSE, nullptr);
        SetConsoleCtrlHandler(on_console_event, TRUE);
        (void)has_input(); // Under wine, no key arrives until the input has been looked at once.
    }

    ~WindowsTerminal() override {
        endwin();
        SetConsoleCtrlHandler(on_console_event, FALSE);
        CloseHandle(console_state.wake);
    }

    [[nodiscard]] canvas::Abilities abilities() const override { return painter_.abilities(); }
    canvas::Canvas canvas() override {
        return {std::min(COLS, largest_window.x), std::min(LINES, largest_window.y)};
    }
    void show(const canvas::Canvas& canvas) override { painter_.paint(canvas); }
    void repaint() override { painter_.forget(); }

    void use_mouse(bool wanted) override {
        if (wanted != mouse_) {
            mouse_ = wanted;
            mouse_set(wanted ? ALL_MOUSE_EVENTS : 0);
        }
    }

    std::vector<Input> wait_for_input(std::optional<Instant> until) override {
        const std::array sources{input_, console_state.wake};
        const int timeout = millis_until(until);
        const DWORD result =
            WaitForMultipleObjects(2, sources.data(), FALSE, timeout < 0 ? INFINITE : timeout);
        std::vector<Input> inputs;
        while (read_one(inputs) || has_input()) {
        }
        if (console_state.closing || result == WAIT_FAILED || !os::is_console(STD_INPUT_HANDLE)) {
            inputs.emplace_back(canvas::SystemRequest::quit);
        }
        return inputs;
    }

    void wake() override { SetEvent(console_state.wake); }

    /// A console has no job control, so the game merely stays paused.
    void suspend() override {}

private:
    [[nodiscard]] bool has_input() const {
        INPUT_RECORD record{};
        DWORD count = 0;
        return PeekConsoleInputW(input_, &record, 1, &count) != 0 && count > 0;
    }

    bool read_one(std::vector<Input>& inputs) {
        wint_t code = 0;
        const int kind = wget_wch(stdscr, &code);
        if (kind == OK) {
            inputs.emplace_back(key_of_character(code));
        } else if (kind == KEY_CODE_YES && code == KEY_RESIZE) {
            resize_term(0, 0);
            repaint();
        } else if (kind == KEY_CODE_YES && code == KEY_MOUSE) {
            read_mouse(inputs);
        } else if (kind == KEY_CODE_YES && code >= KEY_F(1) && code <= KEY_F(12)) {
            inputs.emplace_back(static_cast<Key>(static_cast<int>(Key::f1) + code - KEY_F(1)));
        } else if (kind == KEY_CODE_YES) {
            const auto* const key = std::ranges::find_if(
                named_keys, [&](const auto& one) { return one.first == code; });
            if (key != named_keys.end()) {
                inputs.emplace_back(key->second);
            }
        }
        return kind != ERR;
    }

    HANDLE input_ = GetStdHandle(STD_INPUT_HANDLE);
    Painter painter_;
    bool mouse_ = false;
};

} // namespace

std::unique_ptr<Terminal> open_terminal() {
    if (!os::is_console(STD_INPUT_HANDLE) || !os::is_console(STD_OUTPUT_HANDLE) ||
        initscr() == nullptr) {
        return nullptr;
    }
    return std::make_unique<WindowsTerminal>();
}

} // namespace mines::terminal
