#include "mines/core/metrics.hpp"
#include "support/folders.hpp"
#include "support/pictures.hpp"
#include "support/touching.hpp"

#include <doctest/doctest.h>

#include <map>

namespace mines::test {
namespace {

/// The rules once more, on strings, with recursion and rescans.
struct NaiveGame {
    Rows mines;
    Rows shown;
    Shape shape;
    bool lost = false;

    template <class Visit>
    void around(int row, int column, Visit visit) {
        for (const auto& [r, c] : touching(mines, shape, row, column)) {
            visit(r, c);
        }
    }

    int count(const Rows& rows, int row, int column, char wanted) {
        int found = 0;
        around(row, column, [&](int r, int c) { found += rows[r][c] == wanted ? 1 : 0; });
        return found;
    }
    void open(int row, int column) {
        if (shown[row][column] != '.') {
            return;
        }
        if (mines[row][column] == '*') {
            lost = true;
            return;
        }
        shown[row][column] = static_cast<char>('0' + count(mines, row, column, '*'));
        if (shown[row][column] == '0') {
            around(row, column, [&](int r, int c) { open(r, c); });
        }
    }
    void play(Move move) {
        const auto [row, column] = move.at;
        char& cell = shown[row][column];
        if (move.verb == Verb::reveal) {
            open(row, column);
        } else if (move.verb == Verb::flag && (cell == '.' || cell == 'F')) {
            cell = cell == '.' ? 'F' : '.';
        } else if (move.verb == Verb::chord && cell - '0' == count(shown, row, column, 'F')) {
            around(row, column, [&](int r, int c) { open(r, c); });
        }
    }
    [[nodiscard]] Status status() const {
        const std::string all_mines = words::joined(mines, "");
        const auto covered = std::ranges::count_if(words::joined(shown, ""),
                                                   [](char c) { return c == '.' || c == 'F'; });
        if (lost) {
            return Status::lost;
        }
        return covered == std::ranges::count(all_mines, '*') ? Status::won : Status::playing;
    }
};

} // namespace

TEST_CASE("random play agrees with a naive model, in every shape") {
    std::map<Status, int> endings;
    for (Seed seed = 0; seed < 900; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        const Shape shape = all_shapes[seed % all_shapes.size()];
        const int least = shape == Shape::wrap ? 3 : 2;
        const Size size{least + random.below(7), least + random.below(7), shape};
        const Level level{size, 1 + random.below(size.area() / 4)};
        const Rows rows = Layout(lay_mines(level, FirstClick::safe, {}, random)).rows();
        Game game = game_at_start(recording_of(layout_from(rows, shape)));
        NaiveGame model{rows, Rows(size.height, std::string(size.width, '.')), shape};
        while (!game.is_over()) {
            REQUIRE(picture_of(game) == words::joined(model.shown, "\n") + '\n');
            const Move move{static_cast<Verb>(random.below(3)),
                            size.position_of(random.below(size.area()))};
            game.play(move);
            model.play(move);
            REQUIRE(game.status() == model.status());
        }
        ++endings[game.status()];
    }
    CHECK(endings[Status::won] > 20);
    CHECK(endings[Status::lost] > 20);
}

TEST_CASE("dealing spares the right cells at every density and place") {
    Random random(1);
    for (const Shape shape : all_shapes) {
        const Size size{4, 3, shape};
        size.for_each([&](Position first) {
            for (int count = 1; count < size.area(); ++count) {
                const Layout layout(lay_mines({size, count}, FirstClick::opening, first, random));
                REQUIRE(layout.level().mines == count);
                REQUIRE_FALSE(layout.is_mine(first));
                REQUIRE(layout.is_zero(first) == (count < size.area() - size.around(first).size()));
            }
        });
    }
}

TEST_CASE("every allowed layout is equally likely") {
    constexpr int layouts = 28; // Two mines among eight cells.
    constexpr int each = 1000;
    Random random(2);
    std::map<Rows, int> seen;
    for (int i = 0; i < layouts * each; ++i) {
        ++seen[Layout(lay_mines({{4, 3}, 2}, FirstClick::opening, {2, 3}, random)).rows()];
    }
    REQUIRE(seen.size() == layouts);
    double chi_square = 0;
    for (const auto& [rows, count] : seen) {
        chi_square += (count - each) * (count - each) / double{each};
    }
    CHECK(chi_square < 55.5); // The 99.9% point for 27 degrees of freedom.
}

TEST_CASE("3BV counts openings and isolated numbers, and an opening is solved only when whole") {
    const Rows rows{"....*.*"};
    Game game = game_from(rows);
    play_all(game, "f 1 2; r 1 1; r 1 6");
    const Metrics metrics = measure(layout_from(rows), game.view());
    CHECK(metrics.bbbv == 2);
    CHECK(metrics.solved_bbbv == 1);
    CHECK_FALSE(Result{.metrics = metrics}.bbbv_per_second());
}

TEST_CASE("small boards have the metrics that were worked out for them") {
    const auto figures = [](const Rows& rows) {
        const Metrics metrics = measure(layout_from(rows));
        return std::array{metrics.bbbv, metrics.openings, metrics.islands, zini(layout_from(rows))};
    };
    // Around a lone mine: reveal one side, set the flag, and chord three times.
    CHECK(figures({"...", ".*.", "..."}) == std::array{8, 0, 1, 5});
    CHECK(figures({"..*..", "..*.."}) == std::array{2, 2, 0, 2});
    CHECK(figures({".*.*..."}) == std::array{3, 1, 2, 3});
}

TEST_CASE("board metrics match the corpus" * doctest::test_suite("corpus") *
          doctest::skip(!has_corpus())) {
    for (const auto& board : corpus_cases("boards/metrics.jsonl")) {
        INFO(board["id"].dump());
        const Layout layout = layout_from(board["rows"]);
        const Metrics metrics = measure(layout);
        CHECK(metrics.bbbv == board["bbbv"].get<int>());
        CHECK(metrics.openings == board["openings"].get<int>());
        CHECK(zini(layout) == board["zini"].get<int>());
        CHECK(metrics.islands == board["islands"].get<int>());
    }
}

} // namespace mines::test
