#include "library/solver/guess/guesser.hpp"
#include "library/solver/prover.hpp"
#include "support/pictures.hpp"
#include "trials/weighted_games.hpp"

#include <doctest/doctest.h>

#include <bit>

namespace mines::test {
namespace {

bool wins_on(const Layout& layout, const solver::Strategy& strategy) {
    solver::Prover prover(layout.level(), [&](solver::Cell cell) {
        return layout.number_at(prover.field.position_of(cell));
    });
    solver::Counter counter;
    for (Position at; !layout.is_mine(at);) {
        solver::Budget budget;
        prover.open(prover.field.cell_of(at));
        prover.use_all_logic(counter, budget);
        if (prover.is_cleared()) {
            return true;
        }
        at = prover.field.position_of(
            solver::Guesser(strategy).choose(prover.field, counter, budget).cell);
    }
    return false;
}

/// Over every layout that spares the corner.
double exact_chance(Level level, const solver::Strategy& strategy) {
    const int others = level.size.area() - 1;
    int layouts = 0;
    int wins = 0;
    for (unsigned bits = 0; bits < 1U << others; ++bits) {
        if (std::popcount(bits) != level.mines) {
            continue;
        }
        MineMap mines(level.size);
        for (int cell = 0; cell < others; ++cell) {
            mines.values()[cell + 1] = bits >> cell & 1;
        }
        ++layouts;
        wins += wins_on(Layout(mines), strategy) ? 1 : 0;
    }
    return 1.0 * wins / layouts;
}

} // namespace

TEST_CASE("weighted games give the chance that playing every layout gives") {
    constexpr Level level{{4, 3}, 4};
    // Without an end-game it must weigh and redraw to the last cell.
    const std::vector<Entrant> entrants{{}, {{.endgame_layouts = 0}}, {}};
    const std::vector<Showing> showings = compare(level, FirstClick::safe, entrants, 1, 2000);
    for (std::size_t i = 0; i < 2; ++i) {
        const Estimate wins = showings[i].wins;
        CHECK(std::abs(wins.mean - exact_chance(level, entrants[i].strategy)) < 1.5 * wins.margin);
        CHECK(wins.margin < 0.015);
    }
    CHECK(showings[1].gain.margin > 0);
    CHECK(showings[2].gain.margin == 0); // Equal strategies never part.
}

TEST_CASE("regret is nothing where every line of play is tried, and shows where it is not") {
    constexpr Level level{{5, 4}, 5};
    const auto lost = [&](const Entrant& entrant) {
        return regret_of(level, FirstClick::safe, entrant, 100, 1, 300).lost.mean;
    };
    CHECK(lost({}) == 0);
    CHECK(lost({{.endgame_layouts = 0}}) > 0);
}

TEST_CASE("a guess can be stopped, in the end-game too") {
    solver::Field field(view_from({"1...", "....", "...."}, 4));
    solver::Counter counter;
    std::atomic<bool> stop = false;
    solver::Budget budget(solver::Budget::in_play, &stop);
    REQUIRE((field.propagate() && counter.count(field, budget)));
    CHECK(solver::Guesser().choose(field, counter, budget).chance);
    stop = true;
    const solver::Guess hasty = solver::Guesser().choose(field, counter, budget);
    CHECK_FALSE(hasty.chance);
    CHECK(field.is_unknown(hasty.cell));
}

} // namespace mines::test
