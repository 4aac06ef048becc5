#pragma once

#include <cstdint>
#include <ostream>
#include <string>

namespace mines::commands {

/// Over whatever it drew last, on a terminal's standard error.
inline void draw_progress(std::ostream& out, std::int64_t done, std::int64_t all) {
    constexpr int width = 40;
    const auto filled = static_cast<std::size_t>(width * done / all);
    out << "\r[" << std::string(filled, '#') << std::string(width - filled, '-') << "] " << done
        << '/' << all << std::flush;
}

} // namespace mines::commands
