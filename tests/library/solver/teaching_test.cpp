#include "game/words/explanations.hpp"
#include "mines/solver/odds.hpp"
#include "support/clues.hpp"
#include "support/pictures.hpp"

#include <doctest/doctest.h>

#include <map>

namespace mines::test {
namespace {

using solver::Hint;
using solver::Judgement;

Hint hint_on(const Rows& rows, int mines, const std::vector<Position>& flags = {}) {
    return solver::hint_for(view_from(rows, mines), {},
                            [&](Position at) { return std::ranges::count(flags, at) > 0; });
}

std::string hint_in(const Rows& rows, int mines, const std::vector<Position>& flags = {}) {
    const words::Words words;
    const Hint hint = hint_on(rows, mines, flags);
    return words.sentences(
        std::array{hint_lead(words, hint, words::Pointing::by_highlight),
                   words.sentences(step_texts(words, hint.steps, words::Pointing::by_highlight))});
}

/// The cited clues must prove it by themselves, with no help but the player's correct flags.
void check_reason(const Hint& hint, const Game& game, const Layout& layout) {
    std::vector<Position> cited = hint.supports;
    cited.insert(cited.end(), hint.clues.begin(), hint.clues.end());
    std::map<Position, int> decided{{hint.cell, 1}};
    for (const Position clue : cited) {
        for (const Position at : game.view().covered_around(clue)) {
            if (game.face_at(at) == Face::flag && layout.is_mine(at)) {
                decided[at] = 1;
            }
        }
    }
    REQUIRE((cited.empty() || !can_satisfy(game.view(), cited, decided)));
}

void check_hint(const Hint& hint, const Game& game, const Layout& layout) {
    REQUIRE_FALSE(game.view().is_open(hint.cell));
    REQUIRE(std::ranges::all_of(hint.mines, [&](Position at) { return layout.is_mine(at); }));
    if (hint.kind != Hint::Kind::guess) {
        REQUIRE_FALSE(layout.is_mine(hint.cell));
        REQUIRE(hint.wrong_flag == (game.face_at(hint.cell) == Face::flag));
    }
    if (hint.kind != Hint::Kind::finished_clue) { // Then it is not merely lucky, either.
        const solver::Odds odds = solver::odds_of(game.view());
        REQUIRE(odds.risk[hint.cell] == hint.risk);
        game.size().for_each([&](Position at) {
            REQUIRE(
                (hint.kind != Hint::Kind::guess || game.view().is_open(at) || odds.risk[at] > 0));
        });
    }
}

/// Follows hints to the end of a game, dropping flags at random to mislead them.
void follow_hints(Level level, Seed seed, std::map<Hint::Kind, int>& kinds) {
    Random random(seed);
    const Layout layout(lay_mines(level, FirstClick::opening, {2, 2}, random));
    Game game = game_at_start(recording_of(layout));
    game.play({Verb::reveal, {2, 2}});
    while (!game.is_over()) {
        const Position cursor = level.size.position_of(random.below(level.size.area()));
        game.play({Verb::flag, cursor});
        const Hint hint = solver::hint_for(
            game.view(), cursor, [&](Position at) { return game.face_at(at) == Face::flag; });
        check_hint(hint, game, layout);
        if (!hint.supports.empty() || hint.kind != Hint::Kind::finished_clue) {
            check_reason(hint, game, layout);
        }
        ++kinds[hint.kind];
        if (game.face_at(hint.cell) == Face::flag) {
            game.play({Verb::flag, hint.cell});
        }
        game.play({Verb::reveal, hint.cell});
    }
}

Judgement verdict_after(const Rows& rows, std::string_view script) {
    Recording recording = recording_from(rows);
    for (const Move move : moves_from(script)) {
        recording.log.push_back({.move = move});
    }
    const Judgement verdict = solver::verdict_on(recording);
    CHECK(verdict.fatal);
    CHECK(solver::review(recording).back().kind == verdict.kind);
    return verdict;
}

} // namespace

TEST_CASE("no hint is ever wrong") {
    std::map<Hint::Kind, int> kinds;
    for (Seed seed = 0; seed < 3000; ++seed) {
        CAPTURE(seed);
        const Shape shape = all_shapes[seed % 4 % 3];
        follow_hints(seed % 49 == 0 ? standard_levels_in(shape)[2]
                                    : Level{{9, 9, shape}, 10 + static_cast<int>(seed % 9)},
                     seed, kinds);
    }
    CHECK(kinds.size() == 5);
}

TEST_CASE("a hint explains the mines that it leans on, unless they are flagged") {
    CHECK(hint_in({"1.1.."}, 2) ==
          "The left 1 touches only 1 covered cell, so that is a mine: [*]. "
          "The right 1 already has 1 known mine, so its other cell is safe: [o].");
    CHECK(words::hint_text(words::Words(), hint_on({"1.1.."}, 2, {{0, 1}})) ==
          "The 1 at (1,3) already has 1 mine in (1,2), so its other cell is safe: (1,4). "
          "So the cell at row 1, column 4 is safe. Pattern: all safe.");
}

TEST_CASE("a hint points out a flag that logic shows to be wrong, and no other") {
    CHECK(hint_in({"1.1.."}, 2, {{0, 3}}).starts_with("The flag on this cell is wrong."));
    CHECK_FALSE(contains(hint_in({"1.1..."}, 2, {{0, 4}}), "wrong"));
}

TEST_CASE("two clues and the count of mines are taken a step at a time, and a guess has its risk") {
    CHECK(hint_in({"11..", "...."}, 2) ==
          "The left 1 has its mine in one of the cells [A]. "
          "The right 1 already has 1 mine in [A], so its other cells are safe: [o].");
    CHECK(hint_in({"....", ".31."}, 3) ==
          "The 3 needs 3 mines, and [A] can hold only 2. So it has at least 1 in [B]. "
          "The 1 already has at least 1 mine in [B], so its other cells are safe: [o].");
    CHECK(hint_in({".1.."}, 1) ==
          "The 1 has its mine in one of the cells [A]. The board, with 1 mine in all, already has "
          "1 mine in [A], so its other cell is safe: [o].");
    CHECK(hint_in({".1."}, 1) ==
          "No cell can be proved safe. The best guess is this cell, with a 50.0% risk.");
}

TEST_CASE("a loss is a blunder, a needless risk or bad luck") {
    const Judgement blunder = verdict_after({"*..."}, "r 1 2; r 1 1");
    CHECK(blunder.kind == Judgement::Kind::blunder);
    CHECK(blunder.better == Position{0, 3});

    const Judgement risky = verdict_after({"*.......*..."}, "r 1 2; r 1 1");
    CHECK(risky.kind == Judgement::Kind::risky_guess);
    CHECK(risky.risk == doctest::Approx(0.5));
    CHECK(risky.better_risk == doctest::Approx(1.0 / 9));

    CHECK(verdict_after({"*.."}, "r 1 2; r 1 1").kind == Judgement::Kind::best_guess);
    CHECK(verdict_after({"*.."}, "r 1 2; f 1 3; c 1 2").risk == doctest::Approx(0.5));
    const Judgement chord = verdict_after({"*..*", "...."}, "r 1 2; f 1 3; c 1 2");
    CHECK(chord.kind == Judgement::Kind::risky_guess);
    CHECK(chord.risk == doctest::Approx(0.8));
    CHECK(verdict_after({"*.."}, "r 1 1").kind == Judgement::Kind::first);
}

TEST_CASE("a blunder is a misread number, a gamble for an opening or a needless guess") {
    using Mistake = Judgement::Mistake;
    const Rows row{".*.." + std::string(26, '.') + "**"};
    CHECK(verdict_after(row, "r 1 1; r 1 3; r 1 31").mistake == Mistake::opening_gamble);
    CHECK(verdict_after(row, "r 1 1; r 1 3; r 1 30; r 1 31").mistake == Mistake::needless_guess);
    CHECK(verdict_after(row, "r 1 1; r 1 3; r 1 2").mistake == Mistake::misread);
    // With no safe cell to prove, it is still no guess.
    const Judgement misread = verdict_after(row, "r 1 1; r 1 2");
    CHECK((misread.kind == Judgement::Kind::blunder && misread.mistake == Mistake::misread));
}

TEST_CASE("a guess that nothing could ever settle is the best, even while other cells are safe") {
    const auto kind_after = [](const Rows& rows, std::string_view script) {
        return verdict_after(rows, script).kind;
    };
    const Rows pair{"*.*.....", "..*.....", "........", "........", "......*.", "........"};
    CHECK(kind_after(pair, "r 6 1; r 1 1") == Judgement::Kind::best_guess);
    // Here the cell beside the pair is safe, and its number will tell the two apart.
    const Rows open{"*.......", "..*.....", "........", "........", "......*.", "........"};
    CHECK(kind_after(open, "r 6 1; r 1 1") == Judgement::Kind::blunder);
    // Two mines lie in a walled pocket of three cells, of which no number will ever tell more.
    const Rows pocket{".**.....", "*.*.....", "***.....", "........", "......*.", "........"};
    CHECK(kind_after(pocket, "r 6 1; r 2 2; r 1 2") == Judgement::Kind::best_guess);
}

TEST_CASE("a mine that has gone off is known to the odds, the hints and the proofs") {
    Game game({{4, 2}, 1}, false, Mode::race);
    game.lay(std::make_shared<const Layout>(layout_from({"...*", "...."})));
    play_all(game, "r 1 1; r 1 4");
    const auto no_flags = [](Position) { return false; };
    CHECK(solver::odds_of(game.view()).risk[{0, 3}] == 1);
    const solver::Hint hint = solver::hint_for(game.view(), {}, no_flags);
    CHECK(hint.kind == solver::Hint::Kind::finished_clue);
    CHECK(hint.cell == Position{1, 3});
    CHECK(hint.steps.size() == 1);
    CHECK(solver::proof_of(game.view(), {1, 3}, no_flags));
    CHECK_FALSE(solver::proof_of(game.view(), {0, 3}, no_flags));
}

} // namespace mines::test
