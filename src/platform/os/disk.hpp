#pragma once

#include <filesystem>
#include <memory>

namespace mines::os {

/// Waits until a file's bytes, or a folder's names, would outlast a power cut.
[[nodiscard]] std::error_code sync_to_disk(const std::filesystem::path& path);

/// Makes an empty file that only this account can open. False if it was not made.
bool make_private_file(const std::filesystem::path& file);

/// True where other machines may have the same files open, as on NFS or SMB.
[[nodiscard]] bool is_on_network(const std::filesystem::path& path);

struct OpenFile;
/// A lock on a file or a folder, which is kept for as long as this lives.
using FileLock = std::shared_ptr<const OpenFile>;

/// Waits until no other process has the file locked, and locks it while the result lives.
[[nodiscard]] FileLock lock_file(const std::filesystem::path& file);

} // namespace mines::os
