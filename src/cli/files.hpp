#pragma once

#include <filesystem>
#include <string>

namespace mines::cli {

/// Names are UTF-8 on every system.
[[nodiscard]] std::filesystem::path path_of(const std::string& name);

[[nodiscard]] std::string file_name(const std::filesystem::path& path);

/// Throws a Fault that names the file if it cannot be read or is past the size limit.
[[nodiscard]] std::string read_file(const std::string& name);

} // namespace mines::cli
