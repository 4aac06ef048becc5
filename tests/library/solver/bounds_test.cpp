#include "mines/core/random.hpp"
#include "mines/solver/odds.hpp"
#include "mines/solver/review.hpp"
#include "support/pictures.hpp"
#include "support/replay_files.hpp"

#include <doctest/doctest.h>

namespace mines::test {

using solver::Judgement;

TEST_CASE("a tangle that would outgrow its memory is estimated, however many steps there are") {
    constexpr std::int64_t endless = 1000 * solver::Budget::second;
    const solver::Analysis analysis(game_at_end(lattice_game(30)).view(), solver::Budget(endless));
    CHECK_FALSE(analysis.odds().exact);
    CHECK(endless - analysis.steps_left() < solver::Budget::second);
}

TEST_CASE(
    "a review past its budget marks its estimates, claims no false proof, and tells its progress") {
    const Recording game = lattice_game(40);
    int told = 0;
    const std::vector<Judgement> judgements =
        solver::review(game, solver::Budget(1'000'000), [&](int step, int steps) {
            CHECK((step == told++ && steps == std::ssize(game.log)));
        });
    REQUIRE(judgements.size() == game.log.size());
    CHECK(judgements[1].exact);
    CHECK_FALSE(judgements.back().exact);
    for (const Judgement& judgement : judgements) {
        if (judgement.kind == Judgement::Kind::blunder) {
            REQUIRE_FALSE(game.layout->is_mine(judgement.better.value()));
        }
    }
}

TEST_CASE("a review's running notes give the verdict that each position gets afresh") {
    for (Seed seed = 0; seed < 20; ++seed) {
        Random random(seed);
        Recording game =
            recording_of(Layout(lay_mines({{10, 8}, 16}, FirstClick::safe, {}, random)));
        for (int move = 0; move < 60; ++move) {
            const Position at = game.rules.level.size.position_of(move == 0 ? 0 : random.below(80));
            const bool undoes = move > 1 && random.below(12) == 0;
            game.log.push_back(
                {undoes ? Entry::Kind::undo : Entry::Kind::move,
                 {game.layout->is_mine(at) ? Verb::flag : static_cast<Verb>(2 * random.below(2)),
                  at}});
        }
        const std::vector<Judgement> judgements = solver::review(game);
        for (; !game.log.empty(); game.log.pop_back()) {
            const Judgement afresh = solver::verdict_on(game);
            const Judgement& noted = judgements[game.log.size() - 1];
            REQUIRE((noted.kind == afresh.kind && noted.better == afresh.better && noted.exact));
            REQUIRE(noted.risk == doctest::Approx(afresh.risk));
        }
    }
}

} // namespace mines::test
