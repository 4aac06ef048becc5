#pragma once

#include "disk.hpp"

#include <filesystem>
#include <istream>
#include <memory>
#include <string>
#include <vector>

/// What it takes for programs that share a folder to share one helper process.
namespace mines::os {

/// False on Windows, where the next six do nothing.
[[nodiscard]] bool has_helpers();

[[nodiscard]] std::string own_program();
/// Starts this program again, apart from the terminal, and waits until it is ready or has ended.
void start_helper(const std::vector<std::string>& arguments);
/// In the helper: lets whoever started it go on.
void report_ready();

/// Makes this process the folder's one helper, for as long as the result lives. Null if there is
/// another. Its new files are then for whoever can write to the folder.
[[nodiscard]] FileLock claim_folder(const std::filesystem::path& folder);
[[nodiscard]] bool is_claimed(const std::filesystem::path& folder);

/// A name for the folder that fits a socket's address, which holds about 100 bytes. It is good for
/// as long as the result lives.
[[nodiscard]] std::shared_ptr<const std::filesystem::path>
short_name_of(const std::filesystem::path& folder);

/// Standard input without the C library's lock, so the program can end while a thread waits on it.
[[nodiscard]] std::shared_ptr<std::istream> unlocked_input();

} // namespace mines::os
