#include "formatted.hpp"

#include <fmt/format.h>

namespace mines::unicode {

std::string formatted_from(std::string_view pattern, fmt::format_args values) {
    return fmt::vformat(pattern, values);
}

} // namespace mines::unicode
