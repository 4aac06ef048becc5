#pragma once

#include "inbox.hpp"
#include "together/wire/address.hpp"

namespace mines::net {

/// A referee on a thread of this program, which lasts as long as the route. With an address it
/// listens there too, or throws a Fault that says why it cannot.
[[nodiscard]] match::Route own_referee(const std::optional<match::Address>& address,
                                       const std::optional<Recording>& board,
                                       const std::function<void()>& wake);

} // namespace mines::net
