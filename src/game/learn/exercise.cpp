#include "exercise.hpp"

#include "mines/solver/odds.hpp"

namespace mines::learn {
namespace {

constexpr double rounding = 1e-9;

/// The first of the covered cells with the least risk.
Position safest_cell(const PlayerView& view, const solver::Odds& odds) {
    std::optional<Position> safest;
    view.size().for_each([&](Position at) {
        if (!view.is_open(at) && (!safest || odds.risk[at] < odds.risk[*safest] - rounding)) {
            safest = at;
        }
    });
    return safest.value_or(Position{});
}

bool reaches(Goal goal, Verb verb) {
    switch (goal) {
    case Goal::any_move: return true;
    case Goal::flag: return verb == Verb::flag;
    case Goal::open:
    case Goal::best_guess: return verb != Verb::flag;
    case Goal::chord: return verb == Verb::chord;
    case Goal::clear: break;
    }
    return false;
}

} // namespace

Exercise::Exercise(Recording position, Goal goal, Instant now)
    : game_(std::move(position)), goal_(goal) {
    run_clock(true, now);
}

/// The covered cells that the move would open or flag. A flag here is always right, so it stays.
Neighbours Exercise::cells_of(Move move) const {
    if (move.verb != Verb::flag) {
        return board().targets_of(move);
    }
    const PlayerView& view = board().view();
    if (!view.is_open(move.at)) {
        return board().targets_of({Verb::reveal, move.at});
    }
    return view.covered_around(move.at).size() == view.number_at(move.at)
               ? board().unflagged_around(move.at)
               : Neighbours();
}

std::optional<solver::Hint> Exercise::proof_of(Position at) const {
    return solver::proof_of(board().view(), at, [this](Position cell) { return is_flagged(cell); });
}

Ruling Exercise::rule_on(const Neighbours& cells, bool flags) const {
    using enum Ruling::Kind;
    const Position first = *cells.begin();
    if (!board().has_started()) {
        return {!flags && first == game_.rules().start ? allowed : misses_start, first};
    }
    const solver::Odds odds = solver::odds_of(board().view());
    const double least = odds.risk[safest_cell(board().view(), odds)];
    for (const Position at : cells) {
        const double risk = odds.risk[at];
        if (risk == (flags ? 0 : 1)) {
            return {disproved, at, proof_of(at), risk, least};
        }
        if (goal_ == Goal::best_guess && !flags) {
            return {risk <= least + rounding ? allowed : poor_guess, at, {}, risk, least};
        }
        if (risk != (flags ? 1 : 0)) {
            return {unproved, at, {}, risk, least};
        }
    }
    return {allowed, first, proof_of(first), odds.risk[first], least};
}

Ruling Exercise::try_move(Move move, Instant now) {
    const Neighbours cells = cells_of(move);
    if (cells.empty() || is_solved_) {
        return {.at = move.at};
    }
    const bool flags = move.verb == Verb::flag;
    Ruling ruling = rule_on(cells, flags);
    if (ruling.is_wrong()) {
        is_missed_ = true;
        return ruling;
    }
    if (goal_ == Goal::chord && move.verb == Verb::chord) {
        ruling.proof.reset(); // It might speak of another number than the one chorded on.
    }
    if (flags && board().view().is_open(move.at)) {
        game_.flag_around(move.at, now);
    } else {
        game_.play(move.verb, move.at, now);
    }
    is_solved_ = board().is_over() || reaches(goal_, move.verb);
    run_clock(true, now);
    return ruling;
}

solver::Hint Exercise::hint(std::optional<solver::Pattern> pattern) {
    is_missed_ = true;
    const PlayerView& view = board().view();
    if (!board().has_started()) {
        return {.cell = game_.rules().start.value_or(game_.cursor)};
    }
    const solver::Odds odds = solver::odds_of(view);
    const Position safest = safest_cell(view, odds);
    if (goal_ == Goal::best_guess) {
        return {.cell = safest, .risk = odds.risk[safest]};
    }
    const auto easiest_proof = [&](double risk, std::optional<solver::Pattern> wanted) {
        std::optional<solver::Hint> easiest;
        view.size().for_each([&](Position at) {
            const bool is_candidate = odds.risk[at] == risk && !view.is_open(at) && !is_flagged(at);
            const auto proof = is_candidate ? proof_of(at) : std::nullopt;
            if (proof && !proof->clues.empty() &&
                proof->pattern == wanted.value_or(proof->pattern) &&
                (!easiest || clues_of(*proof).size() < clues_of(*easiest).size())) {
                easiest = proof;
            }
        });
        return easiest;
    };
    const bool wants_mine =
        goal_ == Goal::flag || (goal_ == Goal::any_move &&
                                (odds.risk[safest] > 0 || pattern == solver::Pattern::all_mines));
    if (const auto mine = wants_mine ? easiest_proof(1, std::nullopt) : std::nullopt) {
        return *mine;
    }
    const solver::Hint nearest =
        solver::hint_for(view, game_.cursor, [this](Position at) { return is_flagged(at); });
    return pattern && nearest.pattern != pattern ? easiest_proof(0, pattern).value_or(nearest)
                                                 : nearest;
}

} // namespace mines::learn
