#include "guesser.hpp"

#include <utility>

namespace mines::solver {

Guess Guesser::choose(Field& field, const Counter& counted, Budget& budget) {
    finalists_.clear();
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
    if (const double count = layouts / Wide(1); count < strategy_.endgame_layouts) {
        Budget search = budget.at_most(strategy_.endgame_steps);
        const LaterGuesses later =
            count < strategy_.exact_layouts ? LaterGuesses::all : LaterGuesses::safest;
        if (const std::optional<Guess> guess = solve_endgame(field, search, later)) {
            return *guess;
        }
    }
    const CoinFlips flips = coin_finder_.find(field, unknown_, risks_, layouts, counter_, budget);
    const Shortlist shortlist = shortlist_for(field);
    find_finalists(flips.unavoidable, flips, shortlist, field, budget);
    if (finalists_.empty()) {
        // An even chance that teaches nothing costs the same now as later, and halves the layouts.
        const auto even = std::ranges::find_if(
            flips.unavoidable, [&](Cell cell) { return risks_[cell] > 0.5 - 1e-9; });
        if (even != flips.unavoidable.end()) {
            return {*even};
        }
        find_finalists(worth_trying(field, counted), flips, shortlist, field, budget);
    }
    if (finalists_.empty()) {
        return {by_risk};
    }
    return {has_network_for(field) ? best_by_network(field, layouts, shortlist.rejudged, budget)
                                   : best_by_third_move(field, budget)};
}

bool Guesser::has_network_for(const Field& field) const {
    return strategy_.network != nullptr && field.level() == expert;
}

Shortlist Guesser::shortlist_for(const Field& field) const {
    const int settled = field.size().area() - field.unknown();
    if (settled >= strategy_.middle_from) {
        return has_network_for(field) ? strategy_.middle : strategy_.third_move;
    }
    return has_network_for(field) && settled >= strategy_.network_from ? strategy_.early
                                                                       : Shortlist();
}

std::vector<Cell> Guesser::finalists() const {
    std::vector<Cell> cells;
    std::ranges::transform(finalists_, std::back_inserter(cells),
                           [](const Candidate& one) { return one.reveal.cell; });
    return cells;
}

/// Of equals, the cell with the fewest unknown neighbours is the likeliest to open an area.
Cell Guesser::safest(const Field& field) const {
    return std::ranges::min(unknown_, {}, [&](Cell cell) {
        return std::tuple(lookahead_.can_wait(cell), risks_[cell], field.unknown_around(cell));
    });
}

std::vector<Cell> Guesser::worth_trying(const Field& field, const Counter& counted) const {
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
    return cells;
}

std::vector<Guesser::Candidate> Guesser::candidates(std::span<const Cell> cells,
                                                    const CoinFlips& flips,
                                                    const Shortlist& shortlist) const {
    std::vector<Candidate> found;
    for (const Cell cell : cells) {
        if (lookahead_.can_wait(cell)) {
            continue;
        }
        const double safety = 1 - risks_[cell];
        const double bonus = 1 + strategy_.coin_flip_weight * flips.share[cell] / safety;
        found.push_back(
            {{cell, risks_[cell]}, bonus, safety * bonus * (1 + strategy_.progress_weight)});
    }
    std::ranges::sort(found, {},
                      [](const Candidate& one) { return std::pair(-one.score, one.reveal.cell); });
    const double floor = found.empty() ? 0 : found.front().score * shortlist.nearly_safest;
    std::erase_if(found, [&](const Candidate& one) { return one.score < floor; });
    return found;
}

/// The guesses are scored by this move and the next, and the best comes first.
void Guesser::find_finalists(std::span<const Cell> cells, const CoinFlips& flips,
                             const Shortlist& shortlist, Field& field, Budget& budget) {
    double to_beat = 0;
    for (Candidate one : candidates(cells, flips, shortlist)) {
        if (one.score <= to_beat) {
            break;
        }
        one.score = one.bonus * lookahead_.two_moves(field, one.reveal, to_beat / one.bonus,
                                                     shortlist.rare, budget);
        if (budget.is_spent()) {
            break;
        }
        if (one.score > to_beat) {
            finalists_.push_back(one);
            to_beat = std::max(to_beat, one.score * shortlist.nearly_best);
        }
    }
    std::ranges::stable_sort(finalists_, std::greater(), &Candidate::score);
    std::erase_if(finalists_, [&](const Candidate& one) { return one.score < to_beat; });
    finalists_.resize(std::min<std::size_t>(finalists_.size(), shortlist.finalists));
}

/// Two moves and the longer look each miss something that the other sees, so both have a say. If
/// the budget runs out, the order stands.
template <class Look>
std::vector<Guesser::Candidate> Guesser::ranked(std::vector<Candidate> finalists,
                                                const Budget& budget, Look look) const {
    if (finalists.size() < 2) {
        return finalists;
    }
    const double weight = strategy_.look_weight;
    const Candidate& first = finalists.front();
    const double first_look = look(first);
    for (Candidate& one : finalists) {
        const double own_look = &one == &first ? first_look : look(one);
        if (budget.is_spent() || first_look <= 0) {
            return finalists;
        }
        one.verdict = weight * own_look / first_look + (1 - weight) * one.score / first.score;
    }
    std::ranges::stable_sort(finalists, std::greater(), &Candidate::verdict);
    return finalists;
}

Cell Guesser::best_by_third_move(Field& field, Budget& budget) {
    const auto look = [&](const Candidate& one) {
        return one.bonus * lookahead_.three_moves(field, one.reveal, budget);
    };
    return ranked(finalists_, budget, look).front().reveal.cell;
}

Cell Guesser::best_by_network(Field& field, Wide layouts, int rejudged, Budget& budget) {
    const auto judged = [&](const std::vector<Candidate>& finalists, Effort effort) {
        return ranked(finalists, budget, [&](const Candidate& one) {
            return appraiser_.chance_after(field, one.reveal, layouts, *strategy_.network, effort,
                                           budget);
        });
    };
    std::vector<Candidate> close = judged(finalists_, strategy_.first_look);
    const double floor = close.front().verdict * strategy_.still_close;
    std::erase_if(close, [&](const Candidate& one) { return one.verdict < floor; });
    close.resize(std::min<std::size_t>(close.size(), rejudged));
    return judged(close, strategy_.second_look).front().reveal.cell;
}

} // namespace mines::solver
