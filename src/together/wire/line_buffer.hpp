#pragma once

#include "together/wire/limits.hpp"

#include <optional>
#include <string>
#include <utility>

namespace mines::together {

/// Finds the lines in bytes, however the network splits or joins them.
class LineBuffer {
public:
    explicit LineBuffer(std::size_t longest) : longest_(longest) {}

    void add(std::string_view bytes) { bytes_.erase(0, std::exchange(read_, 0)).append(bytes); }

    /// Takes the next line, without its '\n'. Returns nothing if it is incomplete or too long.
    [[nodiscard]] std::optional<std::string> next() {
        const std::size_t end = bytes_.find('\n', read_);
        if (end == std::string::npos || end - read_ > longest_) {
            return std::nullopt;
        }
        const std::size_t start = std::exchange(read_, end + 1);
        return bytes_.substr(start, end - start);
    }

    [[nodiscard]] std::size_t bytes_waiting() const { return bytes_.size() - read_; }
    [[nodiscard]] bool is_too_long() const {
        return std::min(bytes_.find('\n', read_), bytes_.size()) - read_ > longest_;
    }

private:
    std::size_t longest_;
    std::string bytes_;
    std::size_t read_ = 0;
};

/// A line that only shows that its sender is alive.
[[nodiscard]] inline bool is_heartbeat(std::string_view line) {
    return line.empty() || line == "\r";
}

} // namespace mines::together
