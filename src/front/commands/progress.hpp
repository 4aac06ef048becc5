#pragma once

#include <cstdint>
#include <ostream>
#include <string>

namespace mines::commands {

/// Draws a progress bar over the previous one. `out` should be a terminal.
inline void draw_progress(std::ostream& out, std::int64_t done, std::int64_t all) {
    constexpr int width = 40;
    const auto filled = static_cast<std::size_t>(width * done / all);
    out << "\r[" << std::string(filled, '#') << std::string(width - filled, '-') << "] " << done
        << '/' << all << std::flush;
}

} // namespace mines::commands
