#include "library/solver/shortest_way.hpp"
#include "mines/core/metrics.hpp"
#include "support/folders.hpp"
#include "support/pictures.hpp"

#include <doctest/doctest.h>

#include <set>

namespace mines::test {
namespace {

Game game_on(const Layout& layout) {
    return game_at_start(recording_of(layout));
}

/// Tries every sequence of reveals, right flags and chords, breadth first. It knows no formula.
std::size_t fewest_by_brute_force(const Layout& layout) {
    std::set<std::string> seen;
    std::vector games{game_on(layout)};
    for (std::size_t clicks = 1;; ++clicks) {
        std::vector<Game> next;
        for (const Game& before : games) {
            layout.size().for_each([&](Position at) {
                const Verb if_safe = before.view().is_open(at) ? Verb::chord : Verb::reveal;
                Game game = before;
                if (game.play({layout.is_mine(at) ? Verb::flag : if_safe, at}) &&
                    seen.insert(picture_of(game)).second) {
                    next.push_back(game);
                }
            });
        }
        if (std::ranges::any_of(next, &Game::is_over)) {
            return clicks;
        }
        games = std::move(next);
    }
}

std::size_t checked_length(const Layout& layout, solver::Budget budget = solver::Budget()) {
    Game game = game_on(layout);
    const std::vector<Move> way = solver::shortest_way(layout, budget);
    CHECK(std::ranges::all_of(way, [&](Move move) { return game.play(move); }));
    CHECK(game.status() == Status::won);
    return way.size();
}

Layout random_layout(Level level, Random& random) {
    return Layout(lay_mines(level, FirstClick::safe, {0, 0}, random));
}

} // namespace

TEST_CASE("on tiny boards of every shape, the shortest way is as short as brute force finds") {
    Random random(1);
    for (const Shape shape : all_shapes) {
        for (int board = 0; board < 24; ++board) {
            const Layout layout = random_layout({{4, 3, shape}, 1 + board % 4}, random);
            CAPTURE(board);
            CHECK(checked_length(layout) == fewest_by_brute_force(layout));
        }
    }
}

TEST_CASE("the shortest way reaches the known minimum on nine Expert boards in ten" *
          doctest::test_suite("corpus") * doctest::skip(!has_corpus())) {
    int boards = 0;
    int reached = 0;
    for (const nlohmann::json& known : corpus_cases("boards/fewest_clicks.jsonl")) {
        const std::size_t length = checked_length(layout_from(known["rows"]));
        CHECK(length >= known["fewest_clicks"]);
        reached += length == known["fewest_clicks"] ? 1 : 0;
        ++boards;
    }
    CHECK((boards > 0 && 10 * reached >= 9 * boards));
}

TEST_CASE("the shortest way beats ZiNi up to its limit, and clears the board on any budget") {
    Random random(2);
    const Layout largest = random_layout({{50, 50, Shape::wrap}, 500}, random);
    CHECK(checked_length(largest) < zini(largest));
    CHECK(checked_length(largest, solver::Budget(0)) == measure(largest).bbbv);
    CHECK(solver::shortest_way(random_layout({{51, 50}, 500}, random)).empty());
}

} // namespace mines::test
