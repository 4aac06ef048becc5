#pragma once

#include "inbox.hpp"
#include "together/wire/address.hpp"

#include <filesystem>

namespace mines::sockets {

/// Connects over TLS, with the table's code as the key. The link has its own thread.
[[nodiscard]] std::unique_ptr<together::Link> link_to_machine(const together::Address& address,
                                                              const std::string& code,
                                                              const std::function<void()>& wake);

/// Connects to the folder's referee, starting one if there is none. The link has its own thread.
[[nodiscard]] std::unique_ptr<together::Link> link_to_folder(const std::filesystem::path& folder,
                                                             const std::function<void()>& wake);

} // namespace mines::sockets
