#pragma once

#include "mines/core/fault.hpp"

#include <toml++/toml.h>

#include <vector>

namespace mines::settings {

/// Reads as much of a file as it can: a statement that is not TOML is reported and left out.
/// Lines and columns stay those of the file's plain text.
[[nodiscard]] toml::table read_toml(std::string_view bytes, std::vector<Fault>& mistakes);

/// Gives the key in lower case, with '_' for '-'.
[[nodiscard]] std::string key_name(const toml::key& key);

[[nodiscard]] int line_of(const toml::key& key);

/// Makes the fault for a misspelt key, which suggests the nearest of `names`.
[[nodiscard]] Fault unknown_name(const toml::key& key, const std::vector<std::string>& names);

[[nodiscard]] std::vector<std::string> lines_of(std::string_view text);
[[nodiscard]] std::string text_of(const std::vector<std::string>& lines, std::size_t count);

} // namespace mines::settings
