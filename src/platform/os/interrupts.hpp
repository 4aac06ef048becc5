#pragma once

#include "scope_guard.hpp"

#include <cstdint>
#include <functional>

namespace mines::os {

enum class Interrupt : std::uint8_t {
    by_player,    ///< Ctrl-C.
    from_outside, ///< Such as a dropped link, a closed pipe or a shutdown.
};

/// While the result lives, the signals that would end the program call `tell` instead, on another
/// thread. A program that has not ended ten seconds later is stuck, and is ended after all.
ScopeGuard catch_interrupts(std::function<void(Interrupt)> tell);

} // namespace mines::os
