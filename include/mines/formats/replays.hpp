#pragma once

#include "mines/formats/source.hpp"

/// Other programs' recordings. Their mouse events are played by our own rules, and whatever the
/// file claims about the result is ignored.
namespace mines::formats {

/// Minesweeper Arbiter.
[[nodiscard]] Source read_avf(std::string_view bytes);
/// Metasweeper, versions 0 to 4.
[[nodiscard]] Source read_evf(std::string_view bytes);
/// Minesweeper Clone.
[[nodiscard]] Source read_mvf(std::string_view bytes);
/// Viennasweeper, versions 1 and 2.
[[nodiscard]] Source read_rmv(std::string_view bytes);

[[nodiscard]] Source read_rawvf(std::string_view bytes);
/// Writes the moves that no undo took back.
[[nodiscard]] std::string write_rawvf(const Source& source);

} // namespace mines::formats
