#pragma once

#include <filesystem>
#include <functional>
#include <vector>

/// The database's folder and files, which several accounts may share.
namespace mines::store {

class Database;

/// Returns an empty path if `folder` is empty, which means that there is no data folder.
[[nodiscard]] std::filesystem::path database_in(const std::filesystem::path& folder);
/// The write-ahead log, which is beside the file while anyone has it open, and after a crash.
[[nodiscard]] std::filesystem::path log_of(const std::filesystem::path& file);
/// True if a log or a journal beside the file holds data, so that the file alone is incomplete.
[[nodiscard]] bool has_log(const std::filesystem::path& file);

/// Renames logs whose database is gone, which SQLite would delete. Returns their new names.
[[nodiscard]] std::vector<std::filesystem::path>
set_orphaned_logs_aside(const std::filesystem::path& file);

/// Makes the folder and an empty file, unless they are there, and says whether it made the file.
/// A new folder is private. The file is left open only to those who share its folder.
bool make_database_file(const std::filesystem::path& file);

/// Writes a checked copy of the database under this name, or else leaves the name as it was. If
/// `add_secrets` is given, it adds to the copy, which then only its owner may read.
void write_copy(Database& database, const std::filesystem::path& file, bool overwrite,
                const std::function<void(Database&)>& add_secrets = nullptr);

/// Renames the file, and any log beside it, to the first of NAME.2, NAME.3 and so on that is free.
void set_aside(const std::filesystem::path& file);

/// Throws a Fault if the name leads to the database or a file beside it. Writing there would
/// destroy games. Even reading would: closing the file drops the locks that SQLite holds on it.
void refuse_own_file(const std::filesystem::path& database, const std::string& name);

} // namespace mines::store
