#include "guesser.hpp"

#include <utility>

namespace mines::solver {

Guess Guesser::choose(Field& field, const Counter& counted, Budget& budget) {
    field.propagate();
    field.tidy();
    counted.write_risks(field, risks_);
    unknown_ = field.unknown_cells();
    const Wide layouts = counted.layouts();
    lookahead_.begin(field, layouts, unknown_);
    const Cell by_risk = safest(field);
    if (!counted.is_exact()) {
        return {by_risk};
    }
    const CoinFlips flips = coin_finder_.find(field, unknown_, risks_, layouts, counter_, budget);
    if (flips.free_guess) {
        return {*flips.free_guess};
    }
    if (layouts / Wide(1) < strategy_.endgame_layouts) {
        Budget search = budget.at_most(strategy_.endgame_steps);
        if (const std::optional<Guess> guess = solve_endgame(field, search)) {
            return *guess;
        }
    }
    const std::vector<Candidate> finalists =
        finalists_among(candidates(field, counted, flips), field, budget);
    return {finalists.empty() ? by_risk : best_of(finalists, field, budget)};
}

/// Of equals, the cell with the fewest unknown neighbours is the likeliest to open an area.
Cell Guesser::safest(const Field& field) const {
    return std::ranges::min(unknown_, {}, [&](Cell cell) {
        return std::tuple(lookahead_.can_wait(cell), risks_[cell], field.unknown_around(cell));
    });
}

std::vector<Guesser::Candidate> Guesser::candidates(const Field& field, const Counter& counted,
                                                    const CoinFlips& flips) const {
    std::vector<std::uint8_t> by_clue(field.cell_count());
    for (const Group& group : counted.groups()) {
        for (const Cell cell : group.cells) {
            by_clue[cell] = 1;
        }
    }
    // The other cells are all as safe, so only those that leave little unknown are worth trying.
    std::vector<Cell> cells;
    std::vector<std::pair<int, Cell>> others;
    std::array<bool, 9> has_lonely{};
    for (const Cell cell : unknown_) {
        if (lookahead_.can_wait(cell)) {
            continue;
        }
        if (by_clue[cell] != 0) {
            cells.push_back(cell);
            continue;
        }
        int fresh = 0;
        field.for_unknown_around(cell, [&](Cell neighbour) { fresh += 1 - by_clue[neighbour]; });
        const int around = field.unknown_around(cell);
        if (fresh < around || around <= 3 || !std::exchange(has_lonely[around], true)) {
            others.emplace_back(fresh + around, cell);
        }
    }
    const auto kept = std::min<std::ptrdiff_t>(std::ssize(others), strategy_.far_candidates);
    std::ranges::partial_sort(others, others.begin() + kept);
    std::transform(others.begin(), others.begin() + kept, std::back_inserter(cells),
                   [](auto other) { return other.second; });

    std::vector<Candidate> found;
    for (const Cell cell : cells) {
        const double safety = 1 - risks_[cell];
        const double bonus = 1 + strategy_.coin_flip_weight * flips.share[cell] / safety;
        found.push_back({cell, bonus, safety * bonus * (1 + strategy_.progress_weight)});
    }
    std::ranges::sort(found, {},
                      [](const Candidate& one) { return std::pair(-one.score, one.cell); });
    const double floor = found.empty() ? 0 : found.front().score * strategy_.nearly_safest;
    std::erase_if(found, [&](const Candidate& one) { return one.score < floor; });
    return found;
}

/// By two moves, best first.
std::vector<Guesser::Candidate> Guesser::finalists_among(std::span<const Candidate> candidates,
                                                         Field& field, Budget& budget) {
    const bool has_final = strategy_.finalists > 1 &&
                           field.size().area() - field.unknown() >= strategy_.third_move_from;
    std::vector<Candidate> finalists;
    double to_beat = 0;
    for (const auto& [cell, bonus, hope] : candidates) {
        if (hope <= to_beat) {
            break;
        }
        const double score =
            bonus * lookahead_.two_moves(field, {cell, risks_[cell]}, to_beat / bonus, budget);
        if (budget.is_spent()) {
            break;
        }
        if (score > to_beat) {
            finalists.push_back({cell, bonus, score});
            to_beat = std::max(to_beat, has_final ? score * strategy_.nearly_best : score);
        }
    }
    std::ranges::stable_sort(finalists, std::greater(), &Candidate::score);
    std::erase_if(finalists, [&](const Candidate& one) { return one.score < to_beat; });
    finalists.resize(std::min<std::size_t>(finalists.size(), strategy_.finalists));
    return finalists;
}

/// Two moves and three each miss what lies just past them, so both have a say.
Cell Guesser::best_of(std::span<const Candidate> finalists, Field& field, Budget& budget) {
    const Candidate& first = finalists.front();
    const auto further = [&](const Candidate& one) {
        return one.bonus * lookahead_.three_moves(field, {one.cell, risks_[one.cell]}, budget);
    };
    const double first_further = finalists.size() > 1 ? further(first) : 0;
    Cell best = first.cell;
    double best_verdict = 1;
    for (const Candidate& other : finalists.subspan(first_further > 0 ? 1 : finalists.size())) {
        const double verdict = strategy_.third_move_weight * further(other) / first_further +
                               (1 - strategy_.third_move_weight) * other.score / first.score;
        if (verdict > best_verdict && !budget.is_spent()) {
            best = other.cell;
            best_verdict = verdict;
        }
    }
    return best;
}

} // namespace mines::solver
