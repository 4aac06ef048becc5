#pragma once

#include "together/client/link.hpp"

#include <filesystem>

namespace mines::sockets {

/// Makes the Connector that uses real sockets. `wake` is called on another thread whenever a link
/// has news, so it must outlive every link.
[[nodiscard]] std::unique_ptr<together::Connector> make_connector(std::filesystem::path data_folder,
                                                                  std::function<void()> wake);

/// Referees the tables of all who share the folder, until none is left. It may throw a Fault.
void referee_folder(const std::filesystem::path& data_folder,
                    const std::function<void(const MatchRecord&)>& keep);

} // namespace mines::sockets
