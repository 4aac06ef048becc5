#pragma once

#include <fmt/core.h>

#include <string>

/// fmt is used header-only, since a shared library costs start-up time. All formatting goes through
/// `formatted_from`, so that the bulk of fmt is compiled only once.
namespace mines::unicode {

[[nodiscard]] std::string formatted_from(std::string_view pattern, fmt::format_args values);

template <class... Values>
[[nodiscard]] std::string formatted(std::string_view pattern, const Values&... values) {
    return formatted_from(pattern, fmt::make_format_args(values...));
}

} // namespace mines::unicode
