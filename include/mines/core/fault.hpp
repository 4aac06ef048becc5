#pragma once

#include <exception>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace mines {

template <class Detail>
[[nodiscard]] std::string detail_text(const Detail& detail) {
    if constexpr (std::is_integral_v<Detail>) {
        return std::to_string(detail);
    } else {
        return std::string(detail);
    }
}

/// Bad input, or a failure outside the program. It holds no sentence: `cause` is a key in
/// assets/languages, and the words layer puts it into the player's language.
class Fault : public std::exception {
public:
    template <class... Details>
    explicit Fault(std::string key, const Details&... values)
        : cause(std::move(key)), details{detail_text(values)...} {}

    [[nodiscard]] Fault at_line(int number) const {
        Fault placed = *this;
        placed.line = number;
        return placed;
    }
    [[nodiscard]] Fault at_byte(std::size_t offset) const {
        Fault placed = *this;
        placed.byte = offset;
        return placed;
    }
    [[nodiscard]] Fault in_file(std::string_view name) const {
        Fault placed = *this;
        placed.file = name;
        return placed;
    }
    [[nodiscard]] const char* what() const noexcept override { return cause.c_str(); }

    std::string cause;
    std::vector<std::string> details;
    std::string file;
    std::optional<std::size_t> byte;
    int line = 0; ///< From 1; 0 when the fault has no line.
};

} // namespace mines
