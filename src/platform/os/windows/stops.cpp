// A console has no job control, so there is nothing to hold off.

#include "platform/os/stops.hpp"

namespace mines::os {

void make_stops_wait() {}

ScopeGuard hold_off_stops() {
    return ScopeGuard([] {});
}

} // namespace mines::os
