#include "library/solver/guess/guesser.hpp"
#include "library/solver/prover.hpp"
#include "support/folders.hpp"
#include "trials/gradient.hpp"
#include "trials/training.hpp"
#include "trials/weighted_games.hpp"

#include <doctest/doctest.h>

#include <set>

namespace mines::test {
namespace {

using solver::Cell;
using solver::expert_network;
using solver::Field;

/// Calls `choose(field, counter)` wherever Expert games stick, and reveals the cell that it gives.
template <class Choose>
void at_each_guess(Seed games, Choose choose) {
    for (Seed seed = 0; seed < games; ++seed) {
        Random random(seed);
        const Layout layout(lay_mines(expert, FirstClick::safe, {}, random));
        solver::Prover prover(
            expert, [&](Cell cell) { return layout.number_at(prover.field.position_of(cell)); });
        solver::Counter counter;
        for (Cell cell = prover.field.cell_of({}); !layout.is_mine(prover.field.position_of(cell));
             cell = choose(prover.field, counter)) {
            solver::Budget budget;
            prover.open(cell);
            prover.use_all_logic(counter, budget);
            prover.field.propagate();
            if (prover.is_cleared()) {
                break;
            }
        }
    }
}

Cell usual_guess(Field& field, const solver::Counter& counter) {
    solver::Budget budget;
    return solver::Guesser().choose(field, counter, budget).cell;
}

/// Cell by cell, with no short cut across the inland.
std::multiset<int> sizes_of_islands(const Field& field) {
    const std::vector<Cell> unknown = field.unknown_cells();
    std::multiset<int> sizes;
    for (std::set<Cell> left(unknown.begin(), unknown.end()); !left.empty();) {
        std::vector<Cell> island{left.extract(left.begin()).value()};
        const auto reach = [&](Cell cell) {
            if (left.erase(cell) > 0) {
                island.push_back(cell);
            }
        };
        for (std::size_t done = 0; done < island.size();) {
            const Cell cell = island[done++];
            for (const int offset : field.offsets(cell)) {
                reach(cell + offset);
                if (field.is_clue(cell + offset)) {
                    field.for_unknown_around(cell + offset, reach);
                }
            }
        }
        sizes.insert(static_cast<int>(island.size()));
    }
    return sizes;
}

} // namespace

TEST_CASE("walking the coasts finds the islands that walking every cell finds") {
    std::size_t most = 0;
    solver::Islands islands;
    at_each_guess(25, [&](Field& field, const solver::Counter& counter) {
        std::multiset<int> sizes;
        for (islands.begin(field); islands.next(field);) {
            sizes.insert(islands.inland() + static_cast<int>(islands.coast().size()));
        }
        CHECK(sizes == sizes_of_islands(field));
        most = std::max(most, sizes.size());
        return usual_guess(field, counter);
    });
    CHECK(most >= 3);
}

TEST_CASE("the network comes near the exact chances of end-games") {
    solver::Surveyor surveyor;
    solver::Network::Activity activity;
    double miss = 0;
    double miss_of_even_odds = 0;
    at_each_guess(60, [&](Field& field, const solver::Counter& counter) {
        const double estimate = expert_network.chance_of(surveyor.survey(field, counter), activity);
        solver::Budget budget;
        if (counter.layouts() / solver::Wide(1) < 1000) {
            if (const std::optional<solver::Guess> exact = solve_endgame(field, budget)) {
                miss += std::abs(estimate - *exact->chance);
                miss_of_even_odds += std::abs(0.5 - *exact->chance);
            }
        }
        return usual_guess(field, counter);
    });
    CHECK(miss < miss_of_even_odds / 2);
}

TEST_CASE("the network expects to win about as many games as are won") {
    Field field(expert);
    solver::Counter counter;
    solver::Counter ahead;
    solver::Budget budget;
    REQUIRE(counter.count(field, budget));
    const double safety = 1 - counter.rest_risk();
    const double chance = solver::Appraiser(ahead).chance_after(
        field, {field.cell_of({}), 1 - safety}, counter.layouts(), expert_network, {}, budget);
    CHECK(chance / safety == doctest::Approx(0.41).epsilon(0.04).scale(0));
}

TEST_CASE("a counter with a memory gives the same risks for the same steps") {
    solver::Counter plain;
    solver::Counter quick = solver::Counter::with_memory();
    const auto survey = [](Field& field, const solver::Counter& counted, solver::Counter& counter) {
        std::vector<double> found;
        solver::Budget budget;
        for (const solver::Group& group : counted.groups()) {
            for_each_outcome(field, *group.cells.begin(), counted.layouts(), counter, budget,
                             [&](const solver::NumberShown& outcome) {
                                 found.push_back(outcome.chance);
                                 std::ranges::transform(counter.groups(), std::back_inserter(found),
                                                        &solver::Group::risk);
                                 return true;
                             });
        }
        return std::pair(found, budget.left());
    };
    at_each_guess(10, [&](Field& field, solver::Counter& counted) {
        solver::Budget budget;
        counted.count(field, budget); // Without the mines that it has proved.
        CHECK(survey(field, counted, quick) == survey(field, counted, plain));
        return usual_guess(field, counted);
    });
}

TEST_CASE("estimates and guesses are the same to the last bit with every compiler and system") {
    solver::Surveyor surveyor;
    solver::Network::Activity activity;
    Seed digest = 0;
    at_each_guess(30, [&](Field& field, const solver::Counter& counter) {
        const double estimate = expert_network.chance_of(surveyor.survey(field, counter), activity);
        const Cell guess = usual_guess(field, counter);
        digest = Random(digest + std::bit_cast<Seed>(estimate) + guess).next();
        return guess;
    });
    CHECK(digest == 14468458232936381145U); // New weights or a new strategy change it.
}

TEST_CASE("a guess that runs out of steps at any depth is still a guess, and leaves no trace") {
    at_each_guess(4, [](Field& field, const solver::Counter& counter) {
        const std::vector<Cell> unknown = field.unknown_cells();
        for (std::int64_t steps = 1000; steps < 3'000'000; steps += steps / 2) {
            solver::Budget budget(steps);
            CHECK(field.is_unknown(solver::Guesser().choose(field, counter, budget).cell));
            CHECK(field.unknown_cells() == unknown);
        }
        return usual_guess(field, counter);
    });
}

TEST_CASE("the network has a say only on the level that it learned") {
    const std::vector<Entrant> entrants{{}, {{.network = nullptr}}};
    const auto ever_part = [&](Level level) {
        return compare(level, FirstClick::safe, entrants, 1, 8)[1].gain.margin > 0;
    };
    CHECK(ever_part(expert));
    CHECK_FALSE(ever_part({expert.size, 90}));
    CHECK_FALSE(ever_part({{24, 20}, 99}));
    CHECK_FALSE(ever_part({{30, 16, Shape::hex}, 99}));
}

TEST_CASE("the weights are built in whole") {
    CHECK(weights_file(expert_network) == content_of(project_file("assets/weights/expert.txt")));
}

TEST_CASE("the gradient is how the error changes with the weights") {
    std::vector<Example> examples = examples_from(expert_network, 4);
    REQUIRE(examples.size() >= 10);
    std::vector<const Example*> batch;
    for (Example& example : examples) {
        example.chance = 0; // A large miss stands clear of rounding.
        batch.push_back(&example);
    }
    const solver::Weights slopes = gradient_of(expert_network, batch);
    const auto error_with = [&](std::size_t weight, float change) {
        solver::Weights weights = solver::row_of(expert_network);
        weights[weight] += change;
        const auto network = std::bit_cast<solver::Network>(weights);
        solver::Network::Activity activity;
        double error = 0;
        for (const Example& example : examples) {
            error += example.trust * std::pow(network.chance_of(example.survey, activity), 2) / 2;
        }
        return error;
    };
    // Each layer fills a stretch at least. Only the last row, `danger`, shares one.
    constexpr std::size_t stretch = 512;
    constexpr float nudge = 0.0005F;
    for (std::size_t first = 0; first < slopes.size(); first += stretch) {
        const auto some =
            std::span(slopes).subspan(first, std::min(stretch, slopes.size() - first));
        const std::size_t steepest =
            first + (std::ranges::max_element(some, {}, [](float x) { return std::abs(x); }) -
                     some.begin());
        const double slope =
            (error_with(steepest, nudge) - error_with(steepest, -nudge)) / (2 * nudge);
        CHECK(slopes[steepest] == doctest::Approx(slope).epsilon(0.05).scale(0.01));
    }
}

TEST_CASE("training from seeds gives one network") {
    const auto report = [](int, double miss) { CHECK(miss > 0); };
    const std::string once = weights_file(train({.rounds = 1, .games_a_round = 3}, report));
    CHECK(once == weights_file(train({.rounds = 1, .games_a_round = 3}, report)));
    CHECK(once != weights_file(train({.rounds = 0, .games_a_round = 3}, report)));
}

} // namespace mines::test
