#pragma once

#include <memory>

/// A process that is stopped while it holds the database's lock keeps every other player out.
namespace mines::term {

/// From now on, Ctrl-Z and the other stops of job control wait for any thread that holds them off.
void make_stops_wait();

/// For as long as the result lives. It must die on the thread that asked for it.
[[nodiscard]] std::shared_ptr<void> hold_off_stops();

} // namespace mines::term
