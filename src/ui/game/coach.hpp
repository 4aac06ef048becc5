#pragma once

#include "../board/board_page.hpp"
#include "../board/seat.hpp"
#include "mines/play/worker.hpp"
#include "mines/solver/hint.hpp"
#include "mines/solver/odds.hpp"
#include "mines/solver/review.hpp"

namespace mines::ui {

/// Marks the cell that the judgement prefers, and adds its sentence.
void show_judgement(BoardPage& page, const Look& look, const solver::Judgement& judgement);

/// The solver's part in a game: the hint, the odds and the verdict. It asks the worker, and lays
/// the answers over the page.
class Coach {
public:
    Coach(const Seat& seat, const Look& look, play::Worker& worker)
        : seat_(seat), look_(look), worker_(worker) {}

    /// The hint takes the cursor to its cell.
    void ask_for_hint();
    void drop_hint();

    [[nodiscard]] bool shows_odds() const { return shows_odds_; }
    void show_odds(bool shown);

    /// Every answer is stale now.
    void board_changed();
    /// On the last move of a lost game.
    void ask_for_verdict(const Recording& lost);

    void decorate(BoardPage& page) const;

private:
    void show_hint(BoardPage& page, const solver::Hint& hint) const;

    const Seat& seat_;
    const Look& look_;
    play::Worker& worker_;
    bool shows_odds_ = false;
    std::optional<solver::Hint> hint_;
    std::optional<solver::Odds> odds_;
    std::optional<double> untouched_risk_;
    std::optional<solver::Judgement> verdict_;
    play::Worker::Ticket hint_job_;
    play::Worker::Ticket board_job_; // For the odds or the verdict.
};

} // namespace mines::ui
