#pragma once

#include "mines/solver/hint.hpp"
#include "mines/solver/review.hpp"
#include "proofs.hpp"

/// The solver's findings in words.
namespace mines::words {

/// What goes before a hint's steps: that a flag is wrong, or the whole of a guess.
[[nodiscard]] std::string hint_lead(const Words& words, const solver::Hint& hint,
                                    Pointing pointing);
/// For line mode: the lead, the steps, the cell and the pattern.
[[nodiscard]] std::string hint_text(const Words& words, const solver::Hint& hint,
                                    bool names_pattern = true);

[[nodiscard]] std::string pattern_title(const Words& words, solver::Pattern pattern);
/// "Pattern: 1-2-1." Empty for a guess.
[[nodiscard]] std::string pattern_text(const Words& words, const solver::Hint& hint);

/// What is said of a hint that is not given whole: that it exists, or else where its clues are.
[[nodiscard]] std::string nudge_text(const Words& words, const solver::Hint& hint,
                                     Pointing pointing, bool shows_clues);

/// For line mode: a judgement, and then its reason.
[[nodiscard]] std::string verdict_text(const Words& words, const solver::Judgement& judgement,
                                       const std::optional<solver::Hint>& reason);

/// Empty for a step that uncovered nothing.
[[nodiscard]] std::string judgement_text(const Words& words, const solver::Judgement& judgement,
                                         Pointing pointing);

/// How many moves were safe, guesses and blunders, to be joined by the caller.
[[nodiscard]] std::vector<std::string>
review_figures(const Words& words, std::span<const solver::Judgement> judgements);

/// "23.5%". Only a certainty reads 0% or 100%.
[[nodiscard]] std::string risk_text(const Words& words, double risk, bool exact);

} // namespace mines::words
