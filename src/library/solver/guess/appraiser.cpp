#include "appraiser.hpp"

namespace mines::solver {

double Appraiser::chance_after(Field& field, Reveal reveal, Wide layouts, const Network& network,
                               Effort effort, Budget& budget) {
    constexpr int cost_of_patch = 600;
    // With more unopened safe cells, one number changes little.
    constexpr int most_unopened_safe = 5;
    return expected_worth(
        field, reveal, layouts, effort.rare, counter_, budget, [&](const NumberShown& outcome) {
            counter_.settle_certain(field);
            field.propagate();
            const Survey& survey = surveyor_.survey(field, counter_);
            budget.spend(cost_of_patch * std::ssize(survey.patches));
            const std::span<const Cell> unopened_safe = surveyor_.unopened_safe();
            if (outcome.chance >= effort.likely && !unopened_safe.empty() &&
                unopened_safe.size() <= most_unopened_safe) {
                return chance_after(field, {unopened_safe.front(), 0}, counter_.layouts(), network,
                                    {effort.rare / outcome.chance, effort.likely / outcome.chance},
                                    budget);
            }
            return std::min(1.0, network.chance_of(survey, activity_));
        });
}

} // namespace mines::solver
