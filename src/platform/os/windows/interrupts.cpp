#include "platform/os/interrupts.hpp"

#include <windows.h>

namespace mines::os {
namespace {

/// This is global because the console's control handler can reach nothing else.
std::function<void(Interrupt)>
    tell_interrupt; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

/// It runs on a thread of its own, and the process ends when it returns.
BOOL WINAPI on_interrupt(DWORD kind) {
    tell_interrupt(kind == CTRL_C_EVENT ? Interrupt::by_player : Interrupt::from_outside);
    Sleep(10'000);
    return FALSE;
}

} // namespace

ScopeGuard catch_interrupts(std::function<void(Interrupt)> tell) {
    tell_interrupt = std::move(tell);
    SetConsoleCtrlHandler(on_interrupt, TRUE);
    return ScopeGuard([] { SetConsoleCtrlHandler(on_interrupt, FALSE); });
}

} // namespace mines::os
