// A console has no job control, so there is nothing to hold off.

#include "platform/os/stops.hpp"

namespace mines::system {

void make_stops_wait() {}

std::shared_ptr<void> hold_off_stops() {
    return nullptr;
}

} // namespace mines::system
