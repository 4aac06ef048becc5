#pragma once

#include "words.hpp"

namespace mines::words {

/// Spells out what a synthesiser says badly: times, shares, a board's size, and the names of
/// patterns.
[[nodiscard]] std::string spelled_as_said(const Words& words, std::string_view text);

} // namespace mines::words
