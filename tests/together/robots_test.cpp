#include "mines/solver/review.hpp"
#include "support/robots.hpp"

#include <doctest/doctest.h>

namespace mines::test {

TEST_CASE("the bots run from a beginner's pace to a champion's, and the weakest slips most") {
    constexpr std::array paces{0.3, 0.7, 1.3, 2.3, 4.0};
    std::vector<double> hits;
    for (int strength = 1; strength <= best_bot; ++strength) {
        const BotFigures figures = figures_of_bot(strength, intermediate, 5);
        CHECK(figures.bbbv_per_second ==
              doctest::Approx(paces.at(strength - 1)).epsilon(0.2).scale(0));
        hits.push_back(figures.hits_a_game);
    }
    CHECK(hits.front() > hits.back());
}

TEST_CASE("a bot clears every shape, and a board that needs guesses") {
    for (const Shape shape : all_shapes) {
        CHECK(game_at_end(race_of(bot_rival(1), standard_levels_in(shape)[0], 1)).status() ==
              Status::won);
    }
    const Recording dense = recording_from({"..*.*.", "...**.", "*.*..*", ".**.*."});
    for (const Rival& rival : {bot_rival(5), {0, "bo", std::vector<Millis>(100)}}) {
        CHECK(game_at_end(race_of(rival, dense.rules.level, 1, {.board = dense})).status() ==
              Status::won);
    }
}

TEST_CASE("a ghost keeps the pace of its win on another board, by moves that are all proved") {
    const Recording win = race_of(bot_rival(2), intermediate, 1);
    const Rival ghost = ghost_of(win, "ada");
    const Recording again = race_of(ghost, intermediate, 2);
    CHECK(*again.layout != *win.layout);
    CHECK(game_at_end(again).time() == game_at_end(win).time());
    const std::vector<Millis> pace = ghost_of(again, "ada").pace;
    CHECK(pace[79] >= ghost.pace[79]);
    CHECK(pace[79] < ghost.pace[99]);
    CHECK(std::ranges::none_of(solver::review(again), &solver::Judgement::is_gamble));
}

TEST_CASE("a review knows of the mine that its player has hit") {
    Recording race = recording_from({"*.", "..", "*."});
    race.origin = Origin::race;
    for (const Move move : moves_from("r 1 2; r 1 1; r 2 2")) {
        race.log.push_back({.move = move});
    }
    const std::vector<solver::Judgement> judgements = solver::review(race);
    CHECK_FALSE(judgements.at(1).fatal);
    CHECK(judgements.at(2).kind == solver::Judgement::Kind::safe);
}

} // namespace mines::test
