#pragma once

#include "together/wire/address.hpp"

namespace mines::net {

/// A place to listen at.
struct Listening {
    match::Address bound; ///< In numbers, with its port.
    match::Address shown; ///< As a friend would type it.
    bool is_loopback = false;
};

/// Picks a free port if none is given. Throws a Fault if nothing could listen there now.
[[nodiscard]] Listening find_place(const match::Address& wanted);

} // namespace mines::net
