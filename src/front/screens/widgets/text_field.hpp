#pragma once

#include "platform/canvas/input.hpp"

#include <string>

namespace mines::screens {

/// A line that is typed or pasted, and edited at its end.
class TextField {
public:
    /// The limit is in characters.
    explicit TextField(std::size_t longest, std::string_view start = "");

    /// Characters, Backspace, and Ctrl+U to clear it. Other keys do nothing.
    void take(canvas::Key key);
    /// Adds the text without its line ends and other control characters.
    void paste(std::string_view text);

    [[nodiscard]] std::string text() const;
    /// As much of its end as fits, since that is where the typing is, and a caret.
    [[nodiscard]] std::string shown(int columns) const;

private:
    std::size_t longest_;
    std::u32string characters_;
};

} // namespace mines::screens
