#pragma once

#include "inbox.hpp"
#include "together/wire/address.hpp"

#include <filesystem>

/// Links over a socket. Each has a thread of its own.
namespace mines::sockets {

/// It is always encrypted, with the code as its key.
[[nodiscard]] std::unique_ptr<together::Link> link_to_machine(const together::Address& address,
                                                              const std::string& code,
                                                              const std::function<void()>& wake);

/// It starts the folder's referee if there is none.
[[nodiscard]] std::unique_ptr<together::Link> link_to_folder(const std::filesystem::path& folder,
                                                             const std::function<void()>& wake);

} // namespace mines::sockets
