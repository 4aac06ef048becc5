#pragma once

#include "scope_guard.hpp"

/// A process that is stopped while it holds the database's lock keeps every other player out.
namespace mines::os {

/// From now on, Ctrl-Z and the other stops of job control wait for any thread that holds them off.
void make_stops_wait();

/// For as long as the result lives. It must die on the thread that asked for it.
ScopeGuard hold_off_stops();

/// On POSIX only. Stops this process or its whole job as the signal does by default, until it is
/// continued. With no shell above to continue it, the system ignores the signal. Safe in a signal
/// handler.
void stop_by(int signal, bool whole_job);

} // namespace mines::os
