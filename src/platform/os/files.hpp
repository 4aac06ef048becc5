#pragma once

#include <filesystem>
#include <functional>
#include <string>

/// Reading and writing whole files. Every failure is thrown as a Fault that names the file.
namespace mines::os {

/// This holds the largest board as spaced UTF-16, or fifty times the longest real replay.
inline constexpr std::size_t largest_file_mib = 16;
inline constexpr std::size_t largest_file = largest_file_mib << 20;

/// A file's name is UTF-8 on every system, so convert it with `path_of` and `file_name`.
[[nodiscard]] std::filesystem::path path_of(const std::string& name);
[[nodiscard]] std::string file_name(const std::filesystem::path& path);

/// Refuses a file that is larger than `largest_file`.
[[nodiscard]] std::string read_file(const std::string& name);

/// Throws what `write_file` would for a name that is taken or a folder that is missing.
void check_can_write(const std::string& name, bool overwrite);

/// Writes all of the bytes or none: a draft is synced to the disk, and only then given the name.
void write_file(const std::string& name, std::string_view bytes, bool overwrite);

/// Writes a file whose content `fill` puts into the empty draft at the given path. If `fill`
/// throws, as it should for a bad draft, nothing is replaced. A new file gets at most `rights`.
void write_file(const std::string& name, bool overwrite, std::filesystem::perms rights,
                const std::function<void(const std::filesystem::path&)>& fill);

/// Makes the names of a new file's folders outlast a power cut, as far as the disk allows.
void sync_folders_above(const std::filesystem::path& file);

} // namespace mines::os
