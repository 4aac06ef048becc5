#pragma once

#include <filesystem>
#include <vector>

/// The database's folder and files, which several accounts may share.
namespace mines::store {

/// The write-ahead log, which is beside the file while anyone has it open, and after a crash.
[[nodiscard]] std::filesystem::path log_of(const std::filesystem::path& file);
/// The file is not whole by itself, because a log or a journal beside it holds something.
[[nodiscard]] bool has_log(const std::filesystem::path& file);

/// SQLite would delete the logs of a database that is gone. This renames them, and gives their new
/// names.
[[nodiscard]] std::vector<std::filesystem::path>
set_orphaned_logs_aside(const std::filesystem::path& file);

/// Makes the folder and an empty file, unless they are there, and says whether it made the file.
/// A new folder is private. The file is left open only to those who share its folder.
bool make_database_file(const std::filesystem::path& file);

/// The first of NAME, NAME.2, NAME.3 and so on that is not taken.
[[nodiscard]] std::filesystem::path free_name(const std::filesystem::path& name);

} // namespace mines::store
