#include "library/solver/guess/guesser.hpp"
#include "library/solver/prover.hpp"
#include "mines/core/deal.hpp"
#include "mines/solver/odds.hpp"
#include "support/pictures.hpp"
#include "support/touching.hpp"

#include <doctest/doctest.h>

#include <bit>
#include <map>

namespace mines::test {
namespace {

/// Tries every cell at every turn, with no short cut. A layout is a bit for each cell.
class BruteForce {
public:
    using Layouts = std::vector<unsigned>;

    explicit BruteForce(const PlayerView& view) {
        const Size size = view.size();
        const Rows blank(size.height, std::string(size.width, '.'));
        size.for_each([&](Position at) {
            around_.push_back(0);
            for (const auto& [row, column] : touching(blank, size.shape, at.row, at.column)) {
                around_.back() |= 1U << size.index_of({row, column});
            }
            covered |= view.is_open(at) ? 0 : 1U << size.index_of(at);
        });
        for (unsigned mines = covered; mines != 0; mines = (mines - 1) & covered) {
            bool fits = std::popcount(mines) == view.level().mines;
            for (int cell = 0; fits && cell < size.area(); ++cell) {
                const Position at = size.position_of(cell);
                fits = !view.is_open(at) || number(cell, mines) == view.number_at(at);
            }
            all.insert(all.end(), fits ? 1 : 0, mines);
        }
    }

    int wins_with(int cell, const Layouts& layouts) {
        int sum = 0;
        for (const auto& part : parts_after(cell, layouts)) {
            sum += most_wins(part.second);
        }
        return sum;
    }

    int most_wins(const Layouts& layouts) {
        const auto [known, is_new] = solved_.emplace(layouts, 1);
        for (int cell = 0; is_new && cell < std::ssize(around_); ++cell) {
            const auto parts = parts_after(cell, layouts);
            if (!parts.empty() && parts.begin()->second != layouts) { // Or else nothing changes.
                known->second = std::max(known->second, wins_with(cell, layouts));
            }
        }
        return known->second;
    }

    unsigned covered = 0;
    Layouts all;

private:
    [[nodiscard]] int number(int cell, unsigned mines) const {
        return std::popcount(mines & around_[cell]);
    }

    [[nodiscard]] std::map<int, Layouts> parts_after(int cell, const Layouts& layouts) const {
        std::map<int, Layouts> parts;
        for (const unsigned mines : layouts) {
            if ((mines >> cell & 1) == 0) {
                parts[number(cell, mines)].push_back(mines);
            }
        }
        return parts;
    }

    std::vector<unsigned> around_;
    std::map<Layouts, int> solved_;
};

/// Opens a few cells, and then all that is provably safe.
PlayerView stuck_view(Level level, Random& random) {
    const Layout layout(lay_mines(level, FirstClick::safe, {}, random));
    PlayerView view(level);
    solver::Prover prover(level, [&](solver::Cell cell) {
        const Position at = prover.field.position_of(cell);
        view.open(at, layout.number_at(at));
        return layout.number_at(at);
    });
    level.size.for_each([&](Position at) {
        if (!layout.is_mine(at) && random.below(3) == 0) {
            prover.open(prover.field.cell_of(at));
        }
    });
    solver::Counter counter;
    solver::Budget budget;
    prover.use_all_logic(counter, budget);
    return view;
}

Position guess_of(const PlayerView& view, const solver::Strategy& strategy) {
    solver::Field field(view);
    solver::Counter counter;
    solver::Budget budget;
    REQUIRE((field.propagate() && counter.count(field, budget)));
    counter.settle_certain(field);
    return field.position_of(solver::Guesser(strategy).choose(field, counter, budget).cell);
}

} // namespace

TEST_CASE("in an end-game the guess wins as many layouts as any, in every shape") {
    std::map<Shape, int> choices_that_matter;
    for (Seed seed = 0; seed < 900; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        const Size size{4 + random.below(2), 4, all_shapes[seed % all_shapes.size()]};
        const PlayerView view = stuck_view({size, 4 + random.below(5)}, random);
        int covered = 0;
        size.for_each([&](Position at) { covered += view.is_open(at) ? 0 : 1; });
        if (covered > 15) {
            continue;
        }
        BruteForce plain(view);
        if (plain.all.size() < 2 || plain.all.size() > 30) {
            continue;
        }
        const int most = plain.most_wins(plain.all);
        const int guess = size.index_of(solver::best_reveal(view).value());
        REQUIRE(plain.wins_with(guess, plain.all) == most);
        choices_that_matter[size.shape] += most > 1 ? 1 : 0;
    }
    for (const Shape shape : all_shapes) {
        CHECK(choices_that_matter[shape] >= 20);
    }
}

TEST_CASE("a cell that is a mine only in a 50/50 is not taken where another wins more") {
    const PlayerView view = view_from({"1.3.1", "2..21", "..320", "...10"}, 6);
    CHECK(solver::best_reveal(view) == Position{2, 1});
    CHECK(guess_of(view, {.endgame_layouts = 0}) != Position{3, 1});
}

TEST_CASE("a 50/50 is taken at once when it runs along a chain, though other cells are safer") {
    // In the last row, the mines are the first and fourth cells or else the second and fifth.
    const PlayerView view = view_from(
        {"000001....", "111001.3..", "1.112323..", "2221...2..", "2.225.....", "..2......."}, 14);
    const solver::Odds odds = solver::odds_of(view);
    const Position guess = guess_of(view, {.endgame_layouts = 0});
    CHECK((guess.row == 5 && odds.risk[guess] == doctest::Approx(0.5)));
    CHECK(odds.risk[guess_of(view, {.endgame_layouts = 0, .chains = false})] < 0.3);
}

} // namespace mines::test
