#include "appraiser.hpp"

namespace mines::solver {

double Appraiser::chance_after(Field& field, Reveal reveal, Wide layouts, const Network& network,
                               Effort effort, Budget& budget) {
    constexpr int cost_of_patch = 600;
    // With more in hand, one number changes little.
    constexpr int most_in_hand = 5;
    return expected_worth(
        field, reveal, layouts, effort.rare, counter_, budget, [&](const Outcome& outcome) {
            counter_.settle_certain(field);
            field.propagate();
            const Survey& survey = surveyor_.survey(field, counter_);
            budget.spend(cost_of_patch * std::ssize(survey.patches));
            const std::span<const Cell> in_hand = surveyor_.in_hand();
            if (outcome.chance >= effort.likely && !in_hand.empty() &&
                in_hand.size() <= most_in_hand) {
                return chance_after(field, {in_hand.front(), 0}, counter_.layouts(), network,
                                    {effort.rare / outcome.chance, effort.likely / outcome.chance},
                                    budget);
            }
            return std::min(1.0, network.chance_of(survey, activity_));
        });
}

} // namespace mines::solver
