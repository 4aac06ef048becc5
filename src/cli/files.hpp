#pragma once

#include <filesystem>
#include <functional>
#include <string>

namespace mines::cli {

/// Names are UTF-8 on every system.
[[nodiscard]] std::filesystem::path path_of(const std::string& name);

[[nodiscard]] std::string file_name(const std::filesystem::path& path);

/// Throws a Fault that names the file if it cannot be read or is past the size limit.
[[nodiscard]] std::string read_file(const std::string& name);

/// Throws what `write_file` would for a name that is taken or a folder that is missing.
void check_can_write(const std::string& name, bool overwrite);

/// Writes all of it or nothing: the bytes get the name only once they are whole and on the disk.
void write_file(const std::string& name, std::string_view bytes, bool overwrite);

/// The same, for a file that `make` makes under the name that it is given.
void write_file(const std::string& name, bool overwrite,
                const std::function<void(const std::filesystem::path&)>& make);

} // namespace mines::cli
