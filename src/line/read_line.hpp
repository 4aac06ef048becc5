#pragma once

#include "mines/line/command.hpp"

#include <istream>

namespace mines::line {

/// Keeps only enough of a long line to tell that it is too long. A lone CR ends a line too.
inline std::optional<std::string> read_line(std::istream& in) {
    std::string line;
    for (char byte = 0; in.get(byte);) {
        if (byte == '\n' || byte == '\r') {
            return line;
        }
        if (line.size() <= longest_line) {
            line += byte;
        }
    }
    return line.empty() ? std::nullopt : std::optional(line);
}

} // namespace mines::line
