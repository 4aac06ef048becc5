#include "dealer.hpp"

#include <cstdlib>

namespace mines::solver {

std::int64_t steps_to_deal(const Rules& rules) {
    return is_grade(rules.dealing)
               ? Budget::second / 2 + 1500 * std::int64_t{rules.level.size.area()}
               : dealing_steps;
}

std::optional<Layout> deal_board(const Rules& rules, Position first, Random& random,
                                 Budget budget) {
    if (rules_of(rules.dealing).is_no_guess) {
        return lay_no_guess(rules.level, rules.first_click, first, random, budget, rules.dealing);
    }
    return Layout(lay_mines(rules.level, rules.first_click, first, random));
}

std::optional<Dealing> nearest_grade(Rules rules, Position first, Seed seed,
                                     const std::atomic<bool>* stop) {
    const Dealing wanted = rules.dealing;
    std::array grades = all_grades;
    std::ranges::stable_sort(grades, {}, [&](Dealing grade) {
        return std::abs(static_cast<int>(grade) - static_cast<int>(wanted));
    });
    const Budget budget(Budget::second / 25 + 700 * std::int64_t{rules.level.size.area()}, stop);
    for (const Dealing grade : std::span(grades).subspan(is_grade(wanted) ? 1 : grades.size())) {
        rules.dealing = grade;
        if (Random random(seed); deal_board(rules, first, random, budget)) {
            return grade;
        }
    }
    return std::nullopt;
}

} // namespace mines::solver
