#include "demands.hpp"

#include "library/solver/explain/hardest_step.hpp"
#include "mines/core/playback.hpp"
#include "mines/solver/no_guess.hpp"

namespace mines::learn {
namespace {

std::optional<Position> start_of(const Recording& game) {
    return game.rules.start ? game.rules.start : first_reveal(game);
}

/// Fills in the hardest step and the move at which the game met it, unless the budget runs out.
void place_in_game(Demands& demands, const solver::HardestStep& hardest, const Recording& game,
                   solver::Budget budget) {
    const auto is_beyond = [&](Position at) {
        return !game.layout->is_mine(at) && !hardest.view.is_open(at);
    };
    Playback playback(game);
    for (; demands.step < playback.length(); playback.seek(++demands.step)) {
        const Entry& entry = playback.entry(demands.step);
        demands.was_passed = entry.is_move() &&
                             std::ranges::any_of(playback.game().targets_of(entry.move), is_beyond);
        if (demands.was_passed || demands.step + 1 == playback.length()) {
            break;
        }
        // After an undo the game is played again from its start.
        if (!entry.is_move() &&
            !budget.spend(40 * std::int64_t{demands.step + hardest.view.size().area()})) {
            return;
        }
    }
    demands.hardest = with_steps(hardest.proof, hardest.view);
    const PlayerView& seen = playback.game().view();
    demands.is_in_sight = hardest.proof.clues.empty() // The count of mines leans on every number.
                              ? seen == hardest.view
                              : std::ranges::all_of(clues_of(hardest.proof),
                                                    [&](Position at) { return seen.is_open(at); });
}

} // namespace

std::optional<Dealing> grade_of(const Recording& game, const std::atomic<bool>* stop) {
    const std::optional<Position> start = game.layout ? start_of(game) : std::nullopt;
    return start ? solver::grade_of(*game.layout, *start,
                                    solver::Budget(solver::Budget::patient, stop))
                 : std::nullopt;
}

std::optional<Demands> demands_of(const Recording& game, const std::atomic<bool>* stop) {
    const std::optional<Dealing> grade = grade_of(game, stop);
    if (!grade) {
        return std::nullopt;
    }
    Demands demands{*grade};
    const solver::Budget budget(solver::Budget::in_play, stop);
    if (const auto hardest =
            is_grade(*grade) ? solver::hardest_step(*game.layout, start_of(game).value(), budget)
                             : std::nullopt) {
        place_in_game(demands, *hardest, game, budget);
    }
    return demands;
}

} // namespace mines::learn
