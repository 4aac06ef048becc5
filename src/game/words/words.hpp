#pragma once

#include "mines/core/fault.hpp"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace mines::words {

/// The codes of the files in assets/languages.
[[nodiscard]] std::vector<std::string> languages();

/// The room in a file or a pipe, where no line is too long.
inline constexpr int any_width = 1'000'000;

/// Every sentence that a player reads, in one language.
class Words {
public:
    /// An unknown language gives English. `is_spoken` is for screen readers: "spoken.KEY" is then
    /// preferred to "KEY", and the functions of figures.hpp spell each figure as it is said.
    /// `columns` is the width of the terminal that lines are printed on, or 0 if there is none.
    explicit Words(std::string_view language = "en", bool is_spoken = false, int columns = 0);

    /// The sentence for `key`, with the details in place of {0}, {1} and so on.
    /// Details may come from anywhere, so their control characters are dropped.
    template <class... Details>
    [[nodiscard]] std::string operator()(std::string_view key, const Details&... details) const {
        return fill(key, std::vector<std::string>{detail_text(details)...});
    }

    /// "1 mine", "2 mines": takes the key ending in "_one" for a count of 1.
    [[nodiscard]] std::string count(std::string_view key, long long number) const;

    /// Joins the parts with this language's comma.
    [[nodiscard]] std::string list(std::span<const std::string> parts) const;

    /// Joins the parts as prose, and starts each with a capital.
    [[nodiscard]] std::string sentences(std::span<const std::string> parts) const;

    /// Breaks a paragraph between words to fit the terminal, and indents each line. A screen reader
    /// gets it whole, since it would pause at each break.
    [[nodiscard]] std::string fitted(std::string_view paragraph, int indent = 0) const;

    /// Describes a fault in one line, with its place and its cause.
    [[nodiscard]] std::string explain(const Fault& fault) const;

    [[nodiscard]] bool has(std::string_view key) const;
    [[nodiscard]] std::string_view language() const { return language_; }
    [[nodiscard]] bool is_spoken() const { return is_spoken_; }
    [[nodiscard]] int columns() const { return columns_; }

private:
    [[nodiscard]] std::string fill(std::string_view key,
                                   std::span<const std::string> details) const;

    std::string language_;
    bool is_spoken_;
    int columns_;
    std::string_view file_;
};

[[nodiscard]] std::string joined(std::span<const std::string> parts, std::string_view separator);

} // namespace mines::words
