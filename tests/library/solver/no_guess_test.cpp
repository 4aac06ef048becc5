#include "checker.hpp"
#include "mines/solver/no_guess.hpp"
#include "support/pictures.hpp"

#include <doctest/doctest.h>

namespace mines::test {

TEST_CASE("the checker tells a 50/50 from a board that the count of mines settles") {
    CHECK_FALSE(Checker({"..*", "..."}).clears_from(0, 0));
    CHECK(Checker({"..*.", "..*."}).clears_from(0, 0));
}

TEST_CASE("no-guess boards pass the independent checker") {
    for (const char* name : {"b",
                             "i",
                             "e",
                             "30x16/130",
                             "30x16/170",
                             "40x40/330",
                             "5x5/12",
                             "3x3/8",
                             "40x2/12",
                             "hex-b",
                             "hex-i",
                             "hex-e",
                             "hex-30x16/150",
                             "hex-5x4/7",
                             "hex-20x2/8",
                             "wrap-b",
                             "wrap-i",
                             "wrap-e",
                             "wrap-20x16/110",
                             "wrap-4x4/3",
                             "wrap-5x4/6",
                             "wrap-3x9/6",
                             "wrap-3x3/8"}) {
        const Level level = parse_level(name);
        for (Seed seed = 0; seed < (level.size.area() > 1000 ? 1 : 6); ++seed) {
            INFO(name_of(level), " seed ", seed);
            Random random(seed);
            const Position first = level.size.position_of(random.below(level.size.area()));
            const auto layout =
                solver::lay_no_guess(level, static_cast<FirstClick>(seed % 2), first, random);
            REQUIRE(layout);
            CHECK(layout->level() == level);
            CHECK(Checker(layout->rows(), level.size.shape).clears_from(first.row, first.column));
        }
    }
}

TEST_CASE(
    "on the levels, the first draw that logic clears is the one dealt, so the draw is uniform") {
    int rejected = 0;
    for (Seed seed = 0; seed < 60; ++seed) {
        const Level level = standard_levels_in(all_shapes[seed % 3])[seed < 45 ? 0 : 1];
        Random plain(seed);
        Rows expected;
        do {
            rejected += expected.empty() ? 0 : 1;
            expected = Layout(lay_mines(level, FirstClick::opening, {4, 4}, plain)).rows();
        } while (!Checker(expected, level.size.shape).clears_from(4, 4));
        Random random(seed);
        CHECK(solver::lay_no_guess(level, FirstClick::opening, {4, 4}, random).value().rows() ==
              expected);
    }
    CHECK(rejected > 0);
}

TEST_CASE("where there is no such board, none is given") {
    Random random(1);
    CHECK_FALSE(solver::lay_no_guess({{2, 2}, 1}, FirstClick::opening, {}, random,
                                     solver::Budget(1'000'000)));
    for (int mines = 1; mines < 8; ++mines) {
        CHECK_FALSE(
            solver::lay_no_guess({{3, 3, Shape::wrap}, mines}, FirstClick::safe, {}, random));
    }
    // Each row is one ring of three cells that no number tells apart.
    CHECK_FALSE(solver::lay_no_guess({{3, 30, Shape::wrap}, 20}, FirstClick::opening, {}, random,
                                     solver::Budget(5'000'000)));
    const std::atomic<bool> stop = true;
    CHECK_FALSE(solver::lay_no_guess(expert, FirstClick::opening, {}, random,
                                     solver::Budget(solver::dealing_steps, &stop)));
}

} // namespace mines::test
