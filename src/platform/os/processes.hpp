#pragma once

#include "disk.hpp"

#include <filesystem>
#include <istream>
#include <memory>
#include <string>
#include <vector>

/// These functions let all the games that use one data folder share one helper process.
namespace mines::os {

/// False on Windows, which has no helper: there the functions that manage one do nothing.
[[nodiscard]] bool has_helpers();

[[nodiscard]] std::string own_program();
/// Starts this program again, apart from the terminal, and waits until it is ready or has ended.
void start_helper(const std::vector<std::string>& arguments);
/// The helper calls this once it is ready, which lets `start_helper` return in its parent.
void report_ready();

/// Makes this process the folder's only helper while the result lives, or returns null if there is
/// another. It also sets the umask, so that new files suit all who can write to the folder.
[[nodiscard]] FileLock claim_folder(const std::filesystem::path& folder);
[[nodiscard]] bool is_claimed(const std::filesystem::path& folder);

/// A name for the folder that fits a socket's address, which holds about 100 bytes. It is good for
/// as long as the result lives.
[[nodiscard]] std::shared_ptr<const std::filesystem::path>
short_name_of(const std::filesystem::path& folder);

/// Standard input without the C library's lock, so the program can end while a thread waits on it.
[[nodiscard]] std::shared_ptr<std::istream> unlocked_input();

} // namespace mines::os
