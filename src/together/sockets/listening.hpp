#pragma once

#include "together/wire/address.hpp"

namespace mines::sockets {

/// A place to listen at.
struct Listening {
    together::Address bound; ///< In numbers, with its port.
    together::Address shown; ///< As a friend would type it.
    bool is_loopback = false;
};

/// Picks a free port if none is given. Throws a Fault if nothing could listen there now.
[[nodiscard]] Listening find_place(const together::Address& wanted);

} // namespace mines::sockets
