#pragma once

#include "mines/solver/hint.hpp"
#include "mines/solver/review.hpp"
#include "words.hpp"

/// The solver's findings in words.
namespace mines::text {

/// The full screen points at cells. Line mode must give their rows and columns.
enum class Pointing : std::uint8_t { by_highlight, by_number };

[[nodiscard]] std::string hint_text(const Words& words, const solver::Hint& hint,
                                    const PlayerView& view, Pointing pointing);

[[nodiscard]] std::string pattern_title(const Words& words, solver::Pattern pattern);
/// "Pattern: 1-2-1." Empty for a guess.
[[nodiscard]] std::string pattern_text(const Words& words, const solver::Hint& hint);
/// A hint's text, and then its pattern.
[[nodiscard]] std::string named_hint_text(const Words& words, const solver::Hint& hint,
                                          const PlayerView& view, Pointing pointing);

/// How much of a hint is given. A guess is always given whole.
enum class Stage : std::uint8_t { exists, clues, whole };
[[nodiscard]] Stage stage_after(std::optional<Stage> last, const solver::Hint& hint);
[[nodiscard]] std::string staged_hint_text(const Words& words, const solver::Hint& hint,
                                           const PlayerView& view, Pointing pointing, Stage stage);

/// A judgement with its reason, as a headline that stands alone and a detail that may be left out.
[[nodiscard]] std::array<std::string, 2> verdict_text(const Words& words,
                                                      const solver::Judgement& judgement,
                                                      const std::optional<solver::Hint>& reason,
                                                      const PlayerView& view, Pointing pointing);

/// Empty for a step that uncovered nothing.
[[nodiscard]] std::string judgement_text(const Words& words, const solver::Judgement& judgement,
                                         Pointing pointing);

/// How many moves were safe, guesses and blunders, to be joined by the caller.
[[nodiscard]] std::vector<std::string>
review_figures(const Words& words, std::span<const solver::Judgement> judgements);

/// "23.5%". Only a certainty reads 0% or 100%.
[[nodiscard]] std::string risk_text(const Words& words, double risk, bool exact);

} // namespace mines::text
