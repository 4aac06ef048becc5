#pragma once

#include "mines/core/layout.hpp"

#include <string>
#include <string_view>

/// MBF, also called ABF, is a binary list of mines. Its boards are at most 255 cells a side.
namespace mines::formats {

[[nodiscard]] Layout read_mbf(std::string_view bytes);
[[nodiscard]] std::string write_mbf(const Layout& layout);

} // namespace mines::formats
