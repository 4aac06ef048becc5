#include "library/solver/autoplay.hpp"
#include "mines/solver/odds.hpp"
#include "support/folders.hpp"
#include "support/pictures.hpp"
#include "support/touching.hpp"

#include <doctest/doctest.h>

#include <cmath>
#include <numeric>

namespace mines::test {
namespace {

/// Opens safe cells anywhere, which makes harder positions than play does.
PlayerView scattered_view(Level level, int percent_open, Random& random) {
    const Layout layout(lay_mines(level, FirstClick::safe, {}, random));
    PlayerView view(level);
    level.size.for_each([&](Position at) {
        if (!layout.is_mine(at) && random.below(100) < percent_open) {
            view.open(at, layout.number_at(at));
        }
    });
    return view;
}

/// For each cell, the layouts with a mine there; last, all layouts.
std::vector<int> count_by_brute_force(const PlayerView& view) {
    const Size size = view.size();
    const Rows blank(size.height, std::string(size.width, '.'));
    unsigned covered = 0;
    std::vector<std::pair<unsigned, int>> clues;
    size.for_each([&](Position at) {
        if (!view.is_open(at)) {
            covered |= 1U << size.index_of(at);
            return;
        }
        clues.emplace_back(0, view.number_at(at));
        for (const auto& [row, column] : touching(blank, size.shape, at.row, at.column)) {
            clues.back().first |= 1U << size.index_of({row, column});
        }
    });
    std::vector<int> counts(size.area() + 1);
    for (unsigned mines = covered; mines != 0; mines = (mines - 1) & covered) {
        const auto fits = [&](auto clue) {
            return std::popcount(mines & clue.first) == clue.second;
        };
        if (std::popcount(mines) == view.level().mines && std::ranges::all_of(clues, fits)) {
            for (int i = 0; i <= size.area(); ++i) {
                counts[i] += i == size.area() ? 1 : static_cast<int>(mines >> i & 1);
            }
        }
    }
    return counts;
}

double sum_of(const solver::Odds& odds) {
    return std::accumulate(odds.risk.values().begin(), odds.risk.values().end(), 0.0);
}

} // namespace

TEST_CASE("odds, certainties and contradictions agree with brute force, in every shape") {
    int contradictions = 0;
    for (Seed seed = 0; seed < 1200; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        const Shape shape = all_shapes[seed % all_shapes.size()];
        const Size size{3 + random.below(3),
                        shape == Shape::wrap ? 3 + random.below(2) : 2 + random.below(3), shape};
        PlayerView view = scattered_view({size, 1 + random.below(size.area() / 2)}, 45, random);
        if (seed % 4 == 0) {
            view.open(size.position_of(random.below(size.area())), random.below(4));
        }
        const std::vector<int> counts = count_by_brute_force(view);
        if (counts.back() == 0) {
            ++contradictions;
            REQUIRE(contains(complaint_of([&] { return solver::odds_of(view); }), "contradictory"));
            continue;
        }
        const solver::Odds odds = solver::odds_of(view);
        for (int i = 0; i < size.area(); ++i) {
            const double risk = odds.risk.values()[i];
            REQUIRE(std::abs(risk - 1.0 * counts[i] / counts.back()) < 1e-12);
            REQUIRE((risk == 0) == (counts[i] == 0));
            REQUIRE((risk == 1) == (counts[i] == counts.back()));
        }
    }
    CHECK(contradictions > 30);
}

TEST_CASE("small positions have the odds that were worked out for them") {
    // The two clues share one mine and leave one for the last three cells, or have one each: 3
    // to 1.
    const solver::Odds row = solver::odds_of(view_from({".1.1...."}, 2));
    CHECK(row.risk[{0, 2}] == doctest::Approx(0.75));
    CHECK(row.risk[{0, 0}] == doctest::Approx(0.25));
    CHECK(row.risk[{0, 7}] == doctest::Approx(0.25));
    const solver::Odds wall = solver::odds_of(view_from({"...", "121"}, 2));
    CHECK((wall.risk[{0, 0}] == 1 && wall.risk[{0, 1}] == 0 && wall.risk[{0, 2}] == 1));
}

TEST_CASE("odds match the corpus" * doctest::test_suite("corpus") * doctest::skip(!has_corpus())) {
    for (const auto& position : corpus_cases("positions.jsonl")) {
        INFO(position["id"].dump());
        const PlayerView view = view_from(position["rows"], position["mines"]);
        const solver::Odds odds = solver::odds_of(view, solver::Budget(solver::Budget::patient));
        CHECK(odds.exact);
        double error = 0;
        view.size().for_each([&](Position at) {
            if (!view.is_open(at)) {
                error = std::max(
                    error, std::abs(odds.risk[at] -
                                    position["probability"][at.row][at.column].get<double>()));
            }
        });
        CHECK(error < 1e-9);
    }
}

TEST_CASE("a board with far more layouts than a double can count is still exact") {
    Random random(1);
    const solver::Odds odds = solver::odds_of(scattered_view({{150, 150}, 4500}, 4, random));
    CHECK(odds.exact);
    CHECK(sum_of(odds) == doctest::Approx(4500).epsilon(1e-9));
}

TEST_CASE("a vanishing chance is not a proof") {
    // The two clues share one mine, or have one each. With two mines in 50,000 cells, the second
    // is very unlikely; with one mine it is impossible.
    Rows rows(1, ".1.1." + std::string(995, '.'));
    rows.resize(50, std::string(1000, '.'));
    const double risk = solver::odds_of(view_from(rows, 2)).risk[{0, 0}];
    CHECK((risk > 0 && risk < 1e-4));
    CHECK(solver::odds_of(view_from(rows, 1)).risk[{0, 0}] == 0);
}

TEST_CASE("past the budget the odds say so, and what they prove still holds") {
    Random random(2);
    const PlayerView view = scattered_view({{30, 16}, 99}, 30, random);
    const solver::Odds exact = solver::odds_of(view);
    REQUIRE(exact.exact);
    for (const int steps : {0, 30'000, 60'000}) {
        const solver::Odds rough = solver::odds_of(view, solver::Budget(steps));
        CHECK_FALSE(rough.exact);
        CHECK(sum_of(rough) == doctest::Approx(99).epsilon(0.1));
        view.size().for_each([&](Position at) {
            REQUIRE(
                ((rough.risk[at] > 0 && rough.risk[at] < 1) || rough.risk[at] == exact.risk[at]));
        });
    }
}

TEST_CASE("the best reveal is a safe cell if there is one, and a 50/50 is not put off") {
    CHECK(solver::best_reveal(view_from({"1...", "...."}, 1)).value().column >= 2);
    CHECK_FALSE(solver::best_reveal(view_from({"1."}, 1)));

    // Nothing will ever tell the cells of a pair apart, though far cells are much safer.
    const PlayerView view = view_from(Rows(2, ".101" + std::string(40, '.')), 8);
    CHECK(solver::odds_of(view).risk[solver::best_reveal(view).value()] == 0.5);
}

TEST_CASE("dense tangles on an Expert-sized board are counted exactly") {
    // Every second cell of every second row is open, as in a lattice.
    Random random(3);
    const Level level{expert.size, 130};
    for (int board = 0; board < 2; ++board) {
        MineMap mines(level.size);
        for (int laid = 0; laid < level.mines;) {
            const Position at = level.size.position_of(random.below(level.size.area()));
            laid += at.row % 2 == 0 || at.column % 2 == 0 ? 1 - std::exchange(mines[at], 1) : 0;
        }
        const Layout layout(mines);
        PlayerView view(level);
        level.size.for_each([&](Position at) {
            if (at.row % 2 == 1 && at.column % 2 == 1) {
                view.open(at, layout.number_at(at));
            }
        });
        const solver::Odds odds = solver::odds_of(view, solver::Budget(solver::Budget::patient));
        CHECK(odds.exact);
        CHECK(sum_of(odds) == doctest::Approx(level.mines).epsilon(1e-9));
    }
}

TEST_CASE("autoplay keeps its strength") {
    const auto wins_of = [](Level level, Seed games) {
        solver::Autoplayer player(level, FirstClick::safe);
        int wins = 0;
        for (Seed seed = 0; seed < games; ++seed) {
            wins += player.wins(seed) ? 1 : 0;
        }
        return wins;
    };
    // A signature: a change that alters it should say why, and measure the rate again.
    CHECK(wins_of(expert, 300) == 128);
    CHECK(wins_of(standard_levels_in(Shape::hex)[2], 100) == 47);
    CHECK(wins_of(standard_levels_in(Shape::wrap)[2], 100) == 60);
    const solver::Interval interval = solver::confidence_interval(40, 100);
    CHECK(interval.low == doctest::Approx(0.3094).epsilon(1e-3));
    CHECK(interval.high == doctest::Approx(0.4980).epsilon(1e-3));
}

} // namespace mines::test
