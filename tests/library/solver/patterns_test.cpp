#include "library/solver/deal/puzzle.hpp"
#include "mines/solver/odds.hpp"
#include "mines/solver/review.hpp"
#include "support/clues.hpp"
#include "support/pictures.hpp"

#include <doctest/doctest.h>

#include <set>

namespace mines::test {
namespace {

using solver::Pattern;

bool has_no_flag(Position /*at*/) {
    return false;
}

std::string pattern_at(const Rows& rows, int mines, Position at) {
    return std::string(
        name_of(solver::proof_of(view_from(rows, mines), at, has_no_flag).value().pattern));
}

/// Every cell that the odds call certain has a proof, whose clues suffice by themselves.
void check_proofs(const Game& game, const Layout& layout, Random& random, std::set<Pattern>& seen) {
    const solver::Odds odds = solver::odds_of(game.view());
    const std::vector<Position> clues = clues_in(game.view());
    for (int tries = 0; tries < 4 && odds.exact; ++tries) {
        const Position clue = clues[random.below(static_cast<int>(clues.size()))];
        const Position at = *game.view().covered_around(clue).begin();
        const auto proof = solver::proof_of(game.view(), at, has_no_flag);
        REQUIRE(proof.has_value() == (odds.risk[at] == 0 || odds.risk[at] == 1));
        if (proof) {
            REQUIRE(proof->cell == at);
            REQUIRE(proof->is_mine == layout.is_mine(at));
            REQUIRE((proof->pattern == Pattern::counting ||
                     !can_satisfy(game.view(), clues_of(*proof), {{at, proof->is_mine ? 0 : 1}})));
            seen.insert(proof->pattern);
        }
    }
}

void check_puzzle(const Game& game, Pattern pattern) {
    const PlayerView& view = game.view();
    const solver::Odds odds = solver::odds_of(view);
    const double wanted = pattern == Pattern::all_mines ? 1 : 0;
    std::vector<Position> answers;
    view.size().for_each([&](Position at) {
        answers.insert(answers.end(), !view.is_open(at) && odds.risk[at] == wanted ? 1 : 0, at);
    });
    REQUIRE(game.status() == Status::playing);
    REQUIRE_FALSE(answers.empty());
    if (pattern != Pattern::all_mines) {
        REQUIRE(small_steps_prove_a_safe_cell(view, false) == (tier_of(pattern) == 1));
        REQUIRE(small_steps_prove_a_safe_cell(view, true) == (tier_of(pattern) < 4));
        REQUIRE(std::ranges::all_of(answers, [&](Position at) {
                    return can_satisfy(view, clues_in(view), {{at, 1}});
                }) == (pattern == Pattern::counting));
    }
}

} // namespace

TEST_CASE("a proof is named as players name it") {
    CHECK(pattern_at({"1.", "11"}, 1, {0, 1}) == "all-mines");
    CHECK(pattern_at({"1.1.."}, 2, {0, 3}) == "all-safe");
    CHECK(pattern_at({"11..", "...."}, 2, {1, 2}) == "1-1");
    CHECK(pattern_at({".......", "1212121", "0000000"}, 4, {0, 3}) == "1-2-1");
    CHECK(pattern_at({"....", "1221", "0000"}, 2, {0, 1}) == "1-2-2-1");
    CHECK(pattern_at({".....", "..1..", "..1.."}, 2, {0, 2}) == "hole");
    CHECK(pattern_at({"1...", "...."}, 1, {0, 3}) == "counting");
}

TEST_CASE("the clues of a proof prove its cell, on every shape and on large boards") {
    std::set<Pattern> seen;
    for (Seed seed = 0; seed < 150; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        const Shape shape = all_shapes[seed % 3];
        const Level level = seed % 10 == 0 ? Level{{44, 40, shape}, 300} : Level{{9, 8, shape}, 14};
        const Layout layout(lay_mines(level, FirstClick::opening, {0, 0}, random));
        Game game = game_at_start(recording_of(layout));
        game.play({Verb::reveal, {0, 0}});
        for (int move = 0; move < 12 && !game.is_over(); ++move) {
            check_proofs(game, layout, random, seen);
            game.play({Verb::reveal, solver::hint_for(game.view(), {}, has_no_flag).cell});
        }
    }
    CHECK(seen.size() >= 8);
}

TEST_CASE("a puzzle needs its pattern, and nothing easier opens a cell") {
    for (const Pattern pattern : solver::all_patterns) {
        CAPTURE(name_of(pattern));
        Random random(1);
        std::set<std::string> pictures;
        for (int i = 0; i < 8; ++i) {
            const Recording puzzle = solver::lay_puzzle(pattern, random);
            const Game game = game_at_end(puzzle);
            CAPTURE(picture_of(game));
            check_puzzle(game, pattern);
            CHECK(std::ranges::none_of(solver::review(puzzle), &solver::Judgement::is_gamble));
            pictures.insert(picture_of(game));
        }
        CHECK(pictures.size() == 8);
    }
}

} // namespace mines::test
