#include "fair_guess.hpp"

#include "judge.hpp"
#include "library/solver/count/joint_risk.hpp"
#include "library/solver/count/sampler.hpp"
#include "mines/core/playback.hpp"

namespace mines::solver {
namespace {

/// Settles some of the targets so that at least one is a mine, with each such layout equally
/// likely. They are taken in turn, and each may be the first mine. False if none can be.
bool settle_a_mine(Field& field, const Neighbours& targets, Counter& counter, Random& random,
                   Budget& budget) {
    for (const Position at : targets) {
        const Cell cell = field.cell_of(at);
        if (!field.propagate() || !counter.count(field, budget) || !counter.is_exact()) {
            return false;
        }
        if (field.is_unknown(cell)) {
            std::vector<double> risks;
            counter.write_risks(field, risks);
            const double any = risk_of_any_in(field, counter, targets, budget).value_or(0);
            field.settle(cell, any > 0 && draw_fraction(random) * any < risks[cell] ? Known::mine
                                                                                    : Known::safe);
        }
        if (field.known(cell) == Known::mine) {
            return true;
        }
    }
    return false;
}

/// A layout that fits all that was ever shown, and gives the move its outcome.
std::optional<Layout> redrawn_for(const Guessing& game, const Neighbours& targets, bool is_safe,
                                  const std::atomic<bool>* stop) {
    Field field(game.ever_shown);
    // Each position of each game has draws of its own.
    Random random(Random(game.seed).next() + Random(field.unknown()).next() +
                  field.cell_of(*targets.begin()));
    Counter counter = Counter::with_memory();
    Budget budget(Budget::second, stop);
    std::vector<std::uint8_t> by_cell(field.cell_count());
    if (is_safe) {
        settle_as_safe(field, targets);
    }
    if ((!is_safe && !settle_a_mine(field, targets, counter, random, budget)) ||
        !draw_layout(field, counter, random, budget, by_cell)) {
        return std::nullopt;
    }
    MineMap mines(field.size());
    field.size().for_each([&](Position at) { mines[at] = by_cell[field.cell_of(at)]; });
    return Layout(mines);
}

} // namespace

Decree decree_for(const Guessing& game, const Neighbours& targets, const std::atomic<bool>* stop) {
    Budget budget(Budget::in_play, stop);
    const Judgement judgement = Judge(game.view).judge_need(game.view, targets, budget);
    if (!judgement.is_gamble() || judgement.mistake == Judgement::Mistake::misread) {
        return {};
    }
    Neighbours mines;
    for (const Position at : targets) {
        game.layout.is_mine(at) ? mines.add(at) : void();
    }
    if (judgement.exact && judgement.kind == Judgement::Kind::blunder) {
        if (!rules_of(game.dealing).punishes_needless_guesses) {
            return {};
        }
        Decree doom{Fate::punished,
                    mines.empty() ? redrawn_for(game, targets, false, stop) : std::nullopt};
        return mines.empty() && !doom.redrawn ? Decree{Fate::undecided} : doom;
    }
    if (judgement.exact) {
        Decree mercy{Fate::spared,
                     mines.empty() ? std::nullopt : redrawn_for(game, targets, true, stop)};
        if (mines.empty() || mercy.redrawn) {
            return mercy;
        }
    }
    return {.fate = Fate::undecided, .mines_to_flag = mines};
}

Decree decree_for(const Recording& recording, Move move, const std::atomic<bool>* stop) {
    const Game game = game_at_end(recording);
    const Neighbours targets = game.targets_of(move);
    PlayerView ever_shown = game.view();
    Playback playback(recording);
    for (int step = 0; step < playback.length(); ++step) {
        if (playback.entry(step).is_move() || (step > 0 && !playback.entry(step - 1).is_move())) {
            continue;
        }
        playback.seek(step); // Here an undo is about to cover something.
        if (playback.game().is_over()) {
            return {};
        }
        const PlayerView& shown = playback.game().view();
        shown.size().for_each([&](Position at) {
            shown.is_open(at) ? ever_shown.open(at, shown.number_at(at)) : void();
        });
    }
    return targets.empty() ? Decree()
                           : decree_for({recording.rules.dealing, recording.seed, *recording.layout,
                                         game.view(), ever_shown},
                                        targets, stop);
}

} // namespace mines::solver
