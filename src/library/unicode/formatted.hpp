#pragma once

#include <fmt/core.h>

#include <string>

/// fmt is used as headers, since a shared library costs start-up time. Going through these two, its
/// bulk is compiled only once.
namespace mines::unicode {

[[nodiscard]] std::string formatted_from(std::string_view pattern, fmt::format_args values);

template <class... Values>
[[nodiscard]] std::string formatted(std::string_view pattern, const Values&... values) {
    return formatted_from(pattern, fmt::make_format_args(values...));
}

} // namespace mines::unicode
