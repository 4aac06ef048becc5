#pragma once

#include "scope_guard.hpp"

/// A process that is stopped while it holds the database's lock keeps every other player out.
namespace mines::os {

/// After this call, Ctrl-Z and other job-control stops wait for any `hold_off_stops` to end.
void make_stops_wait();

/// Delays stops while the result lives. The result must be destroyed on the same thread.
ScopeGuard hold_off_stops();

/// Stops this process or its whole job until it is continued, unless no shell is there to continue
/// it. It is safe in a signal handler, and exists only on POSIX.
void stop_by(int signal, bool whole_job);

} // namespace mines::os
