#pragma once

#include "front/screens/board/board_page.hpp"
#include "game/play/hints.hpp"
#include "game/play/seat.hpp"
#include "game/play/worker.hpp"
#include "game/words/explanations.hpp"
#include "mines/solver/hint.hpp"
#include "mines/solver/odds.hpp"
#include "proof_display.hpp"

namespace mines::screens {

/// The solver's part in a game: the hint, the odds and the verdict. It asks the worker, and lays
/// the answers over the page.
class Coach {
public:
    Coach(const Seat& seat, const Look& look, play::Worker& worker)
        : seat_(seat), look_(look), worker_(worker) {}

    /// A whole hint takes the cursor to its cell. Each call gives more of the same hint, stage by
    /// stage and then step by step, until the board changes or the cursor leaves.
    void ask_for_hint(bool in_stages = false);
    void drop_hint();

    [[nodiscard]] bool shows_odds() const { return shows_odds_; }
    void show_odds(bool shown);

    /// Drops every answer, since each was about the board as it stood.
    void board_changed();
    /// Asks why the game's last move lost it. A pattern is named only if `knows` says so.
    void ask_for_verdict(const Recording& lost, std::function<bool(solver::Pattern)> knows);
    void read_on() { ++reading_.turns; }

    /// True while a hint, the odds or a verdict is shown or on its way.
    [[nodiscard]] bool has_answer() const { return shows_hint_ || board_job_; }
    /// The pattern that the player missed, if the verdict names one.
    [[nodiscard]] std::optional<solver::Pattern> overlooked() const;

    void decorate(BoardPage& page) const;

private:
    const Seat& seat_;
    const Look& look_;
    play::Worker& worker_;
    bool shows_odds_ = false;
    bool shows_hint_ = false;
    play::StagedHint hint_;
    std::optional<solver::Odds> odds_;
    std::optional<double> untouched_risk_;
    std::optional<Verdict> verdict_;
    Reading reading_;
    play::Worker::Ticket hint_job_;
    play::Worker::Ticket board_job_; // It works out the odds or the verdict.
};

} // namespace mines::screens
