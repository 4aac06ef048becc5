#include "guesser.hpp"

#include "endgame.hpp"

namespace mines::solver {
namespace {

// Tuned on Expert. An end-game six times as large wins no more.
constexpr double endgame_layouts = 1000;
constexpr std::int64_t endgame_steps = 20'000'000;
constexpr double nearly_safest = 0.88;
constexpr int far_candidates = 6;
constexpr double coin_flip_weight = 0.9;
constexpr double second_safest_weight = 0.2;
constexpr double progress_weight = 0.001; // Only a tie-break.

/// A quick test for a cell that can show only one number: its unknown neighbours are none at all,
/// or exactly the other cells of one clue.
bool is_dead(const Field& field, Cell cell) {
    const auto is_twin = [&](int offset) {
        const Cell clue = cell + offset;
        if (!field.is_clue(clue) || field.unknown_around(clue) != field.unknown_around(cell) + 1) {
            return false;
        }
        bool all_near = true;
        field.for_unknown_around(
            clue, [&](Cell other) { all_near &= other == cell || field.touches(cell, other); });
        return all_near;
    };
    return field.unknown_around(cell) == 0 || std::ranges::any_of(field.offsets(cell), is_twin);
}

/// The lowest two of some risks.
class Lowest {
public:
    void add(double risk) {
        for (double& kept : risks_) {
            if (risk < kept) {
                std::swap(risk, kept);
            }
        }
    }
    double operator[](int place) const { return risks_[place]; }

private:
    std::array<double, 2> risks_{1, 1};
};

} // namespace

Cell Guesser::choose(Field& field, const Counter& counted, Budget& budget) {
    field.propagate();
    field.tidy();
    counted.write_risks(field, risks_);
    unknown_ = field.unknown_cells();
    dead_.assign(field.cell_count(), 0);
    for (const Cell cell : unknown_) {
        dead_[cell] = is_dead(field, cell) ? 1 : 0;
    }
    Cell best = safest(field);
    if (!counted.is_exact()) {
        return best;
    }
    const Wide layouts = counted.layouts();
    const CoinFlips flips = coin_finder_.find(field, unknown_, risks_, layouts, counter_, budget);
    if (flips.free_guess) {
        return *flips.free_guess;
    }
    if (layouts / Wide(1) < endgame_layouts) {
        Budget search(std::min(endgame_steps, budget.left()));
        if (const std::optional<Cell> cell = solve_endgame(field, search)) {
            return *cell;
        }
    }
    double best_score = 0;
    for (const Candidate& candidate : candidates(field, counted, flips)) {
        if (candidate.hope <= best_score) {
            break;
        }
        const double found = score(field, candidate, layouts, best_score, budget);
        if (budget.is_spent()) {
            break;
        }
        if (found > best_score) {
            best_score = found;
            best = candidate.cell;
        }
    }
    return best;
}

/// Of equals, the cell with the fewest unknown neighbours is the likeliest to open an area.
Cell Guesser::safest(const Field& field) const {
    return std::ranges::min(unknown_, {}, [&](Cell cell) {
        return std::tuple(dead_[cell], risks_[cell], field.unknown_around(cell));
    });
}

std::vector<Guesser::Candidate> Guesser::candidates(const Field& field, const Counter& counted,
                                                    const CoinFlips& flips) {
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
        if (dead_[cell] != 0) {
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
    const auto kept = std::min<std::ptrdiff_t>(std::ssize(others), far_candidates);
    std::ranges::partial_sort(others, others.begin() + kept);
    std::transform(others.begin(), others.begin() + kept, std::back_inserter(cells),
                   [](auto other) { return other.second; });

    std::vector<Candidate> found;
    for (const Cell cell : cells) {
        const double safety = 1 - risks_[cell];
        const double bonus = 1 + coin_flip_weight * flips.share[cell] / safety;
        found.push_back({cell, bonus, safety * bonus * (1 + progress_weight)});
    }
    std::ranges::sort(found, {},
                      [](const Candidate& one) { return std::pair(-one.hope, one.cell); });
    const double floor = found.empty() ? 0 : found.front().hope * nearly_safest;
    std::erase_if(found, [&](const Candidate& one) { return one.hope < floor; });
    return found;
}

/// The chance of living through this move and the next, over each number that the cell may show.
double Guesser::score(Field& field, const Candidate& candidate, Wide layouts, double to_beat,
                      Budget& budget) {
    const Cell cell = candidate.cell;
    double unseen = 1 - risks_[cell];
    double sum = 0;
    int numbers = 0;
    const int least = field.mines_around(cell);
    for (int number = least; number <= least + field.unknown_around(cell) && unseen > 1e-4;
         ++number) {
        if ((sum + unseen * (1 + progress_weight)) * candidate.bonus <= to_beat) {
            return 0;
        }
        const Field::Mark mark = field.mark();
        field.show(cell, number);
        if (field.propagate() && counter_.count(field, budget)) {
            const double chance = counter_.layouts() / layouts;
            sum += chance * outlook(field, mark.settled + 1);
            unseen -= chance;
            ++numbers;
        }
        field.undo(mark);
    }
    if (numbers == 1) { // It teaches nothing, so it can wait.
        dead_[cell] = 1;
        return 0;
    }
    return sum * candidate.bonus;
}

/// How safe the next move would be. The second safest counts too: one safe cell may be a dead end.
double Guesser::outlook(const Field& field, std::size_t settled_before) const {
    Lowest risks;
    for (const Cell cell : field.settled().subspan(settled_before)) {
        if (field.known(cell) == Known::safe && dead_[cell] == 0 &&
            field.unknown_around(cell) > 0) {
            risks.add(0);
        }
    }
    for (const Group& group : counter_.groups()) {
        for (const Cell cell : group.cells) {
            if (group.risk < risks[1] && dead_[cell] == 0 && !is_dead(field, cell)) {
                risks.add(group.risk);
            }
        }
    }
    for (int i = 0; i < std::min(2, counter_.rest_cells()); ++i) {
        risks.add(counter_.rest_risk());
    }
    if (risks[0] == 1) { // Nothing is left to learn, so the rest is luck.
        return std::min(1.0, Wide(1) / counter_.layouts());
    }
    const double second = risks[1] == 1 ? risks[0] : risks[1];

    return 1 - (1 - second_safest_weight) * risks[0] - second_safest_weight * second +
           (risks[0] == 0 ? progress_weight : 0);
}

} // namespace mines::solver
