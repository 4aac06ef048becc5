#include "checker.hpp"
#include "library/solver/deal/dealer.hpp"
#include "library/solver/explain/hardest_step.hpp"
#include "support/pictures.hpp"

#include <doctest/doctest.h>

#include <cmath>

namespace mines::test {
namespace {

std::optional<Layout> dealt_at_grade(const Rules& rules, Position first, Seed seed) {
    Random random(seed);
    return solver::deal_board(rules, first, random, solver::Budget(solver::steps_to_deal(rules)));
}

std::string checked_grade(const Layout& layout, Position first) {
    return Checker(layout.rows(), layout.size().shape).grade_from(first.row, first.column);
}

/// The mean number of mines that a mine touches.
double clumping_of(const Layout& layout) {
    int touches = 0;
    layout.size().for_each([&](Position at) {
        const auto is_mine = [&](Position cell) { return layout.is_mine(cell); };
        touches += is_mine(at) ? layout.size().around(at, is_mine).size() : 0;
    });
    return 1.0 * touches / layout.level().mines;
}

} // namespace

TEST_CASE("the checker grades small boards whose grades are plain to see") {
    CHECK(Checker({"..*.", "..*."}).grade_from(0, 0) == "easy"); // The count of mines is a clue.
    CHECK(Checker({"...", "...", "*.*"}).grade_from(0, 0) == "medium"); // 1-2-1
    CHECK(Checker({"..*", "..."}).grade_from(0, 0) == "random");
}

TEST_CASE("any board gets the grade that the independent checker gives it") {
    std::map<std::string, int> seen;
    for (Seed seed = 0; seed < 900; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        const Size size{4 + random.below(4), 4 + random.below(3), all_shapes[seed % 3]};
        const Position first = size.position_of(random.below(size.area()));
        const Layout layout(lay_mines({size, size.area() / 5}, FirstClick::opening, first, random));
        const std::string grade = checked_grade(layout, first);
        REQUIRE(rules_of(solver::grade_of(layout, first).value()).name == grade);
        ++seen[grade];
    }
    for (const char* grade : {"random", "easy", "medium", "hard"}) {
        CHECK(seen[grade] >= 10);
    }
}

TEST_CASE("a board of each grade is dealt, and the checker agrees") {
    const auto check = [](const char* name, std::span<const Dealing> grades) {
        const Level level = parse_level(name);
        for (const Dealing grade : grades) {
            INFO(name_of(level), " ", rules_of(grade).name);
            const auto seed = static_cast<Seed>(grade);
            const Position first = seed % 2 == 0 ? level.size.centre() : Position();
            const Rules rules{level, static_cast<FirstClick>(seed % 2), false, grade};
            const Layout layout = dealt_at_grade(rules, first, seed).value();
            CHECK(layout.level() == level);
            CHECK(checked_grade(layout, first) == rules_of(grade).name);
            CHECK((rules.first_click == FirstClick::safe || layout.is_zero(first)));
        }
    };
    for (const char* name : {"b", "i", "hex-b", "hex-i", "hex-e", "wrap-b", "wrap-i", "wrap-e"}) {
        check(name, std::span(all_grades).first(3));
    }
    for (const char* name : {"e", "30x20/130", "12x12/45"}) {
        check(name, all_grades);
    }
}

TEST_CASE("steered and repaired boards have no more clumps or bands than drawn ones") {
    constexpr Level level{{30, 20}, 130};
    constexpr int boards = 12;
    for (const Dealing grade : {Dealing::easy, Dealing::evil}) {
        double clumping = 0;
        std::array<int, 4> by_quarter{};
        for (Seed seed = 0; seed < boards; ++seed) {
            const Layout layout =
                dealt_at_grade({.level = level, .dealing = grade}, level.size.centre(), seed)
                    .value();
            clumping += clumping_of(layout) / boards;
            level.size.for_each(
                [&](Position at) { by_quarter[at.row / 5] += layout.is_mine(at) ? 1 : 0; });
        }
        // A uniform draw gives 1.62, and an Easy board that is only repaired 1.75.
        CHECK(std::abs(clumping - 1.62) < 0.07);
        for (const int mines : by_quarter) {
            CHECK(std::abs(mines - level.mines * boards / 4) < 60);
        }
    }
}

TEST_CASE("a grade that has no board is not replaced, and the nearest is named") {
    const Rules rules{.level = {{4, 4}, 3}, .dealing = Dealing::evil};
    Random random(1);
    CHECK_FALSE(solver::deal_board(rules, {2, 2}, random, solver::Budget(5'000'000)));
    CHECK(solver::nearest_grade(rules, {2, 2}, 1) == Dealing::medium);
    CHECK_FALSE(solver::nearest_grade({.dealing = Dealing::no_guess}, {}, 1));
}

TEST_CASE("a board's hardest step fits its grade, and opens a cell that easier steps do not") {
    for (Seed seed = 0; seed < 45; ++seed) {
        CAPTURE(seed);
        const Level level = standard_levels_in(all_shapes[seed % 3])[0];
        const Dealing grade = all_grades[seed / 3 % 3];
        const Layout layout =
            dealt_at_grade({.level = level, .dealing = grade}, {4, 4}, seed).value();
        const auto step = solver::hardest_step(layout, {4, 4}, solver::Budget());
        if (!step) {
            CHECK(grade == Dealing::easy);
            continue;
        }
        const solver::Pattern pattern = step->proof.pattern;
        CHECK((!layout.is_mine(step->proof.cell) && !step->view.is_open(step->proof.cell)));
        if (pattern != solver::Pattern::counting) { // As one more clue, the count fits any grade.
            CHECK(grade == (tier_of(pattern) == 4 ? Dealing::hard : Dealing::medium));
            CHECK(tier_of(pattern) > 1);
        }
    }
}

} // namespace mines::test
