#pragma once

#include "inbox.hpp"
#include "together/wire/address.hpp"

namespace mines::sockets {

/// Starts a referee on a thread of this program, which lasts as long as the route. Given an
/// address, it also listens there, or throws a Fault that says why it cannot.
[[nodiscard]] together::Route own_referee(const std::optional<together::Address>& address,
                                          const std::optional<Recording>& board,
                                          const std::function<void()>& wake);

} // namespace mines::sockets
