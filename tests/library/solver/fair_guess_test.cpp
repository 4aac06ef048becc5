#include "library/solver/explain/fair_guess.hpp"
#include "mines/solver/review.hpp"
#include "support/pictures.hpp"

#include <doctest/doctest.h>

#include <map>

namespace mines::test {
namespace {

Recording fair_game(const Rows& rows, std::string_view moves, Dealing dealing = Dealing::strict,
                    Shape shape = Shape::square) {
    Recording game = recording_of(layout_from(rows, shape));
    game.rules.dealing = dealing;
    for (const Move move : moves_from(moves)) {
        game.log.push_back({.move = move});
    }
    return game;
}

solver::Decree decree_on(const Recording& game, std::string_view move) {
    return solver::decree_for(game, moves_from(move).at(0));
}

/// Every layout that fits the numbers and gives the move that outcome, by trying them all.
std::map<Rows, int> layouts_that_fit(const Game& game, Move move, bool is_safe) {
    std::map<Rows, int> found;
    MineMap mines(game.size());
    std::fill_n(mines.values().begin(), game.view().level().mines, 1);
    for (bool has_next = true; has_next;
         has_next = std::ranges::prev_permutation(mines.values()).found) {
        const Layout layout(mines);
        bool fits = std::ranges::none_of(game.targets_of(move), [&](Position at) {
                        return layout.is_mine(at);
                    }) == is_safe;
        game.size().for_each([&](Position at) {
            fits = fits &&
                   (!game.view().is_open(at) ||
                    (!layout.is_mine(at) && layout.number_at(at) == game.view().number_at(at)));
        });
        if (fits) {
            found[layout.rows()] = 0;
        }
    }
    return found;
}

void check_uniform(Recording game, std::string_view script, Fate fate) {
    constexpr int draws_of_each = 40;
    const Move move = moves_from(script).at(0);
    std::map<Rows, int> counts = layouts_that_fit(game_at_end(game), move, fate == Fate::spared);
    REQUIRE(counts.size() > 5);
    for (game.seed = 0; game.seed < draws_of_each * counts.size(); ++game.seed) {
        const solver::Decree decree = solver::decree_for(game, move);
        REQUIRE((decree.fate == fate && decree.redrawn && counts.contains(decree.redrawn->rows())));
        ++counts[decree.redrawn->rows()];
    }
    double chi_squared = 0;
    for (const auto& [rows, count] : counts) {
        chi_squared += 1.0 * (count - draws_of_each) * (count - draws_of_each) / draws_of_each;
    }
    const auto freedom = static_cast<double>(counts.size() - 1);
    CHECK(chi_squared < freedom + 4 * std::sqrt(2 * freedom));
}

} // namespace

TEST_CASE("a spared guess draws each layout that fits equally often, on every shape") {
    for (const Shape shape : all_shapes) {
        CAPTURE(name_of(shape));
        check_uniform(fair_game({".*..", "..*.", "...*"}, "r 1 1; r 2 2", Dealing::fair, shape),
                      "r 2 3", Fate::spared);
    }
}

TEST_CASE("a chord's cells are spared or punished together, and as uniformly") {
    check_uniform(fair_game({"*...", "....", "...*", "..*."}, "r 2 2; f 1 2"), "c 2 2",
                  Fate::spared);
    // The two 1s prove the third column safe, so the chord on the far 1 is needless.
    check_uniform(fair_game({"*.....", "......", "...*..", "*....."}, "r 1 2; r 2 2; r 3 5; f 3 4"),
                  "c 3 5", Fate::punished);
}

TEST_CASE("a needless guess is plain luck unless the game is strict, and a proved move is never "
          "touched") {
    const Rows rows{"*.....", "......", "...*..", "*....."};
    const char* const moves = "r 1 2; r 2 2";
    CHECK(decree_on(fair_game(rows, moves, Dealing::fair), "r 4 6").fate == Fate::luck);
    CHECK(decree_on(fair_game(rows, moves, Dealing::fair), "r 3 4").fate == Fate::luck);
    CHECK(decree_on(fair_game(rows, moves), "r 4 6").redrawn.value().is_mine({3, 5}));
    CHECK(decree_on(fair_game(rows, moves), "r 3 2").fate == Fate::luck);
    CHECK(decree_on(fair_game({".*.*"}, "r 1 1"), "r 1 2").fate == Fate::luck);
}

TEST_CASE("a sealed 50/50 is spared though a safe cell is left elsewhere, by a reveal or a chord") {
    const Recording game =
        fair_game({"*.*....", "..*...."}, "r 1 2; r 2 2; r 1 4; r 2 4; f 1 3; f 2 3; f 2 1");
    REQUIRE(decree_on(game, "r 1 5").fate == Fate::luck);
    for (const char* move : {"r 1 1", "c 1 2"}) {
        CHECK(decree_on(game, move).redrawn.value().is_mine({1, 0}));
    }
}

TEST_CASE("a chord that cannot miss a mine is a misread, though none of its cells is certain") {
    // The 1 has its mine in one of two cells, and the chord opens both.
    Recording game =
        fair_game({"*.", "..", ".*", ".."}, "r 1 2; r 2 2; f 3 1; f 3 2", Dealing::fair);
    CHECK(decree_on(game, "c 2 2").fate == Fate::luck);
    game.log.push_back({.move = {Verb::chord, {1, 1}}});
    CHECK(solver::verdict_on(game).mistake == solver::Judgement::Mistake::misread);
}

TEST_CASE("numbers that an undo has covered never change, and shown mines no longer move") {
    Recording game = fair_game({".*..", "....", "..*.", "*..."}, "r 1 1; r 4 4", Dealing::fair);
    game.log.push_back({Entry::Kind::undo});
    for (game.seed = 0; game.seed < 20; ++game.seed) {
        const Layout layout = decree_on(game, "r 1 2").redrawn.value();
        CHECK((!layout.is_mine({3, 3}) && layout.number_at({3, 3}) == 1));
    }
    game.log.push_back({.move = {Verb::reveal, {2, 2}}});
    game.log.push_back({Entry::Kind::undo});
    CHECK(decree_on(game, "r 1 2").fate == Fate::luck);
}

TEST_CASE("in a position too tangled to count, a guess is never fatal") {
    const Level level{{50, 50}, 600};
    Random random(1);
    MineMap mines = lay_mines(level, FirstClick::safe, {}, random);
    const Layout layout(mines);
    PlayerView view(level);
    level.size.for_each([&](Position at) {
        if (at.row % 2 == 0 && at.column % 2 == 0 && !layout.is_mine(at) && !layout.is_zero(at)) {
            view.open(at, layout.number_at(at));
        }
    });
    int flagged = 0;
    for (int column = 21; column < 33; column += 2) {
        Neighbours target;
        target.add({25, column});
        const solver::Decree decree =
            solver::decree_for({Dealing::strict, 1, layout, view, view}, target);
        CHECK((decree.fate == Fate::undecided && !decree.redrawn));
        CHECK(decree.mines_to_flag.size() == (layout.is_mine({25, column}) ? 1 : 0));
        flagged += decree.mines_to_flag.size();
    }
    CHECK(flagged > 0);
}

} // namespace mines::test
