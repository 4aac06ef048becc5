#pragma once

#include "mines/solver/hint.hpp"
#include "words.hpp"

/// The steps of a proof in words.
namespace mines::words {

/// The full screen points at cells. Line mode must give their rows and columns.
enum class Pointing : std::uint8_t { by_highlight, by_number };

/// On the full screen, a sentence names cells by their mark on the board, in brackets: "[A]".
inline constexpr char safe_mark = 'o';
inline constexpr char mine_mark = '*';
inline constexpr char start_mark = '>';
[[nodiscard]] char mark_of(const solver::Share& share);

/// A sentence for each step. Give the whole proof where these steps are only a part of it, so that
/// each number keeps one name from the first step to the last.
[[nodiscard]] std::vector<std::string> step_texts(const Words& words,
                                                  std::span<const solver::ProofStep> steps,
                                                  Pointing pointing,
                                                  std::span<const solver::ProofStep> whole = {});

/// False if the steps would put two different marks on one cell.
[[nodiscard]] bool can_show_together(std::span<const solver::ProofStep> steps);

[[nodiscard]] std::string places_text(const Words& words, std::span<const Position> cells);

} // namespace mines::words
