#include "lookahead.hpp"

#include "library/solver/logic/dead_cells.hpp"
#include "library/solver/logic/lowest.hpp"

namespace mines::solver {

namespace {

constexpr double negligible = 1e-4;

} // namespace

void Lookahead::begin(const Field& field, Wide layouts, std::span<const Cell> unknown) {
    layouts_ = layouts;
    unknown_ = unknown;
    dead_.assign(field.cell_count(), 0);
    for (const Cell cell : unknown) {
        dead_[cell] = is_dead(field, cell) ? 1 : 0;
    }
}

double Lookahead::two_moves(Field& field, Reveal guess, double to_beat, double rare,
                            Budget& budget) {
    double unseen = 1 - guess.risk;
    double sum = 0;
    double last = 0;
    int numbers = 0;
    const auto is_done = [&] { return unseen <= negligible || (unseen <= rare && numbers > 1); };
    for_each_outcome(
        field, guess.cell, layouts_, counter_, budget, [&](const NumberShown& outcome) {
            last = outlook(field, outcome.fresh, 0);
            sum += outcome.chance * last;
            unseen -= outcome.chance;
            ++numbers;
            return !is_done() && sum + unseen * (1 + strategy_.progress_weight) > to_beat;
        });
    if (is_done() && numbers == 1) {
        dead_[guess.cell] = 1;
    }
    if (!is_done() || numbers == 1) {
        return 0;
    }
    return unseen > negligible ? sum + unseen * last : sum;
}

double Lookahead::three_moves(Field& field, Reveal guess, Budget& budget) {
    constexpr double rare = 0.003;
    return expected_worth(
        field, guess, layouts_, rare, counter_, budget,
        [&](const NumberShown& outcome) { return best_two_moves(field, outcome.fresh, budget); });
}

/// Returns the best chance of surviving two moves, from the position that was just counted.
double Lookahead::best_two_moves(Field& field, std::span<const Cell> fresh, Budget& budget) {
    const std::vector<Reveal> reveals = safest_reveals(field, fresh);
    const Wide layouts = counter_.layouts();
    if (reveals.empty()) {
        return std::min(1.0, Wide(1) / layouts);
    }
    if (reveals.size() >= 3 && reveals[2].risk == 0) {
        return 1;
    }
    std::vector<Cell> unopened_safe;
    std::ranges::copy_if(fresh, std::back_inserter(unopened_safe),
                         [&](Cell cell) { return is_useful(field, cell); });
    double best = 0;
    for (const Reveal reveal :
         std::span(reveals).first(std::min<std::size_t>(reveals.size(), strategy_.second_moves))) {
        double unseen = 1 - reveal.risk;
        if (unseen <= best || (reveal.risk > 0 && reveals[0].risk == 0)) {
            break;
        }
        double sum = 0;
        for_each_outcome(
            field, reveal.cell, layouts, counter_, budget, [&](const NumberShown& outcome) {
                const auto still_useful = std::ranges::count_if(unopened_safe, [&](Cell cell) {
                    return cell != reveal.cell && is_useful(field, cell);
                });
                sum +=
                    outcome.chance * outlook(field, outcome.fresh, static_cast<int>(still_useful));
                unseen -= outcome.chance;
                return unseen > negligible && sum + unseen > best;
            });
        best = std::max(best, sum);
    }
    return best;
}

/// Lists the reveals that may teach something, safest first, with one cell standing for all that
/// touch no clue. Among equals, the cell with the fewest unknown neighbours comes first.
std::vector<Reveal> Lookahead::safest_reveals(const Field& field,
                                              std::span<const Cell> fresh) const {
    std::vector<Reveal> reveals;
    for (const Cell cell : fresh) {
        if (is_useful(field, cell)) {
            reveals.push_back({cell, 0});
        }
    }
    for (const Group& group : counter_.groups()) {
        for (const Cell cell : group.cells) {
            if (group.risk < 1 && !can_wait(cell) && !is_dead(field, cell)) {
                reveals.push_back({cell, group.risk});
            }
        }
    }
    std::optional<Cell> far;
    for (const Cell cell : unknown_) {
        const int around = field.is_unknown(cell) ? field.unknown_around(cell) : 0;
        if (around > 0 && (!far || around < field.unknown_around(*far)) &&
            !field.touches_clue(cell)) {
            far = cell;
        }
    }
    if (far) {
        reveals.push_back({*far, counter_.rest_risk()});
    }
    std::ranges::sort(reveals, {}, [&](Reveal one) {
        return std::tuple(one.risk, field.unknown_around(one.cell), one.cell);
    });
    return reveals;
}

bool Lookahead::is_useful(const Field& field, Cell settled) const {
    return field.known(settled) == Known::safe && !can_wait(settled) &&
           field.unknown_around(settled) > 0;
}

/// How safe the next move would be, with that many unopened safe cells from before. The second
/// safest counts too: one safe cell may be a dead end.
double Lookahead::outlook(const Field& field, std::span<const Cell> fresh,
                          int unopened_safe) const {
    Lowest<double, 2> risks;
    const auto safe = unopened_safe + std::ranges::count_if(
                                          fresh, [&](Cell cell) { return is_useful(field, cell); });
    for (int i = 0; i < 2; ++i) {
        risks.add(i < safe ? 0 : 1);
        risks.add(i < counter_.rest_cells() ? counter_.rest_risk() : 1);
    }
    for (const Group& group : counter_.groups()) {
        for (const Cell cell : group.cells) {
            if (group.risk < risks[1] && !can_wait(cell) && !is_dead(field, cell)) {
                risks.add(group.risk);
            }
        }
    }
    if (risks[0] == 1) { // Nothing is left to learn, so the rest is luck.
        return std::min(1.0, Wide(1) / counter_.layouts());
    }
    const double second = risks[1] == 1 ? risks[0] : risks[1];
    return 1 - (1 - strategy_.second_safest_weight) * risks[0] -
           strategy_.second_safest_weight * second +
           (risks[0] == 0 ? strategy_.progress_weight : 0);
}

} // namespace mines::solver
