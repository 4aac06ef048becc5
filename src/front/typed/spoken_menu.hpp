#pragma once

#include "dialogue.hpp"

namespace mines::typed {

/// Carries out a request in line mode, until it is finished or the player leaves. Spoken mode then
/// goes on as a menu of words, such as "daily" and "learn", which also work during play.
void run(Dialogue& dialogue, const request::Request& first);

} // namespace mines::typed
