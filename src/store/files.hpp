#pragma once

#include <filesystem>

/// The database's folder and files, which several accounts may share.
namespace mines::store {

/// Makes the folder and an empty file, unless they are there. A new folder is private, and a new
/// file can be written by whoever can write to its folder. Says whether it made the file.
bool make_database_file(const std::filesystem::path& file);

/// The write-ahead log, which is beside the file while anyone has it open.
[[nodiscard]] std::filesystem::path log_of(const std::filesystem::path& file);

} // namespace mines::store
