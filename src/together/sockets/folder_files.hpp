#pragma once

#include "channel.hpp"
#include "together/table/table.hpp"

#include <filesystem>

/// What a folder's referee keeps in the folder while it runs: its socket, and a list of its tables.
/// The list is a file so that the menu can show who is waiting without opening a socket.
namespace mines::sockets {

/// The path must fit in a socket's address, so pass the result of `os::short_name_of`.
[[nodiscard]] Protocol::endpoint socket_in(const std::filesystem::path& folder);

void write_table_list(const std::filesystem::path& folder, const std::vector<Table>& tables);
/// Returns no tables if no referee is running in the folder.
[[nodiscard]] std::vector<Table> read_table_list(const std::filesystem::path& folder);

void remove_folder_files(const std::filesystem::path& folder);

} // namespace mines::sockets
