#pragma once

#include "together/wire/address.hpp"

namespace mines::sockets {

struct Listening {
    together::Address bound; ///< The numeric address and port to bind.
    together::Address shown; ///< The address as a friend would type it.
    bool is_loopback = false;
};

/// Picks a free port if none is given. Throws a Fault if nothing could listen there now.
[[nodiscard]] Listening find_place(const together::Address& wanted);

} // namespace mines::sockets
