#include "folder_files.hpp"

#include "mines/core/fault.hpp"
#include "platform/os/processes.hpp"
#include "together/wire/protocol.hpp"

#include <asio/local/stream_protocol.hpp>

#include <fstream>

namespace mines::sockets {

namespace {

constexpr std::string_view socket_name = "together-socket";
constexpr std::string_view list_name = "together-tables";
constexpr std::string_view draft_name = "together-draft";

} // namespace

Protocol::endpoint socket_in(const std::filesystem::path& folder) {
    return asio::local::stream_protocol::endpoint((folder / socket_name).string());
}

/// A failure only leaves the list out of date.
void write_table_list(const std::filesystem::path& folder, const std::vector<Table>& tables) {
    std::error_code ignored;
    std::filesystem::remove(folder / draft_name, ignored);
    std::ofstream draft(folder / draft_name, std::ios::binary);
    for (const Table& table : tables) {
        draft << together::encode(together::ServerMessage(table));
    }
    draft.close();
    std::filesystem::rename(folder / draft_name, folder / list_name, ignored);
}

std::vector<Table> read_table_list(const std::filesystem::path& folder) {
    std::vector<Table> tables;
    std::ifstream list(folder / list_name, std::ios::binary);
    if (!list || !os::is_claimed(folder)) {
        return tables;
    }
    try {
        for (std::string line; std::getline(list, line);) {
            const together::ServerMessage message = together::read_server_message(line);
            together::require_valid(std::holds_alternative<Table>(message));
            tables.push_back(std::get<Table>(message));
        }
    } catch (const Fault&) { // Another version's. Opening a table there will say so.
        tables.clear();
    }
    std::erase_if(tables, [](const Table& table) { return table.players.empty(); });
    return tables;
}

void remove_folder_files(const std::filesystem::path& folder) {
    for (const std::string_view name : {socket_name, list_name, draft_name}) {
        std::error_code ignored;
        std::filesystem::remove(folder / name, ignored);
    }
}

} // namespace mines::sockets
