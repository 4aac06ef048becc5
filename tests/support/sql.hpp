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

/// Adds summaries without moves, which is far quicker than playing them.
inline void copy_first_game(const std::filesystem::path& file, int copies) {
    const std::string columns =
        "player, day, width, height, mines, first_click, no_guess, question_marks, "
        "origin, seed, owner, date, listed, unranked, outcome, playable";
    run_sql(file, "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < " +
                      std::to_string(copies) + ") INSERT INTO games (" + columns + ") SELECT " +
                      columns + " FROM n, games WHERE id = 1");
}

/// Another program's open transaction, for as long as this lives. Throws if it cannot begin.
class Connection {
public:
    Connection(const std::filesystem::path& file, const char* script) {
        sqlite3_open(file.string().c_str(), &connection_);
        if (sqlite3_exec(connection_, script, nullptr, nullptr, nullptr) != SQLITE_OK) {
            sqlite3_close(connection_);
            throw std::runtime_error("the database is locked");
        }
    }
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;
    ~Connection() { sqlite3_close(connection_); }

private:
    sqlite3* connection_ = nullptr;
};

struct WriteLock : Connection {
    explicit WriteLock(const std::filesystem::path& file) : Connection(file, "BEGIN IMMEDIATE") {}

    [[nodiscard]] static bool is_free(const std::filesystem::path& file) {
        try {
            const WriteLock lock(file);
            return true;
        } catch (const std::runtime_error&) {
            return false;
        }
    }
};

} // namespace mines::test
