#pragma once

#include <sqlite3.h>

#include <filesystem>
#include <stdexcept>
#include <string>

namespace mines::test {

/// Reaches a database behind the store's back. Gives the last value that the script selects.
inline std::string run_sql(const std::filesystem::path& file, const std::string& script) {
    sqlite3* connection = nullptr;
    sqlite3_open(file.string().c_str(), &connection);
    std::string value;
    const auto keep = [](void* kept, int, char** values, char**) {
        *static_cast<std::string*>(kept) = values[0] != nullptr ? values[0] : "";
        return 0;
    };
    const int result = sqlite3_exec(connection, script.c_str(), keep, &value, nullptr);
    const std::string message = sqlite3_errmsg(connection);
    sqlite3_close(connection);
    if (result != SQLITE_OK) {
        throw std::runtime_error(message);
    }
    return value;
}

} // namespace mines::test
