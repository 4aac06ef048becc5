#include "game/words/proofs.hpp"
#include "mines/core/recording.hpp"
#include "mines/solver/odds.hpp"
#include "support/pictures.hpp"

#include <doctest/doctest.h>

#include <map>
#include <set>

namespace mines::test {
namespace {

using solver::ProofStep;
using solver::Share;

/// Takes a proof on trust no further than a reader must. It shares no code with the solver.
class ProofReader {
public:
    ProofReader(const solver::Hint& hint, const PlayerView& view) : view_(view) {
        note({hint.mines, static_cast<int>(hint.mines.size())});
        note({hint.safe, 0});
        for (const ProofStep& step : hint.steps) {
            read(step);
        }
        REQUIRE(worlds_.size() == 1);
        REQUIRE(worlds_.back().cells.at(hint.cell) == hint.is_mine);
    }

private:
    struct World {
        std::map<Position, bool> cells;
        std::vector<Share> shares;
    };

    static int least(const Share& share) {
        return share.bound == Share::Bound::exactly || share.bound == Share::Bound::at_least
                   ? share.mines
                   : 0;
    }
    static int most(const Share& share) {
        return share.bound == Share::Bound::at_least ? static_cast<int>(share.cells.size())
                                                     : share.mines;
    }

    void note(const Share& share) {
        for (const Position at : share.cells) {
            worlds_.back().cells[at] = share.mines > 0;
        }
    }

    [[nodiscard]] bool is_known(const Share& share) const {
        const World& world = worlds_.back();
        const auto count = [&](bool is_mine) {
            return std::ranges::count_if(share.cells, [&](Position at) {
                return view_.is_hit(at) ? is_mine
                                        : world.cells.contains(at) && world.cells.at(at) == is_mine;
            });
        };
        return (count(true) >= least(share) &&
                std::ssize(share.cells) - count(false) <= most(share)) ||
               std::ranges::any_of(world.shares, [&](const Share& found) {
                   return found.cells == share.cells && found.mines == share.mines &&
                          found.bound == share.bound && found.letter == share.letter;
               });
    }

    void read(const ProofStep& step) {
        if (step.kind == ProofStep::Kind::supposes) {
            worlds_.push_back(worlds_.back());
        } else if (step.kind != ProofStep::Kind::all_cases) {
            check_sums(step);
        }
        if (step.kind == ProofStep::Kind::too_many || step.kind == ProofStep::Kind::too_few) {
            REQUIRE(worlds_.back().cells.at(step.found.cells.at(0)) == (step.found.mines == 0));
            worlds_.pop_back();
        }
        step.kind == ProofStep::Kind::shares ? worlds_.back().shares.push_back(step.found)
                                             : note(step.found);
    }

    /// Cells that the step does not speak of may hold anything, unless they are known to be safe.
    void check_sums(const ProofStep& step) const {
        std::set<Position> unnamed;
        view_.size().for_each([&](Position at) {
            if (!view_.is_open(at) &&
                (!step.clue || std::ranges::count(view_.size().around(*step.clue), at) > 0)) {
                unnamed.insert(at);
            }
        });
        REQUIRE(step.number == (step.clue ? view_.number_at(*step.clue) : view_.level().mines));
        const auto name = [&](const Share& share) {
            REQUIRE(std::ranges::all_of(share.cells,
                                        [&](Position at) { return unnamed.erase(at) == 1; }));
        };
        int low = step.number;
        int high = step.number;
        for (const Share& share : step.given) {
            name(share);
            REQUIRE(is_known(share));
            low -= most(share);
            high -= least(share);
        }
        if (step.kind == ProofStep::Kind::too_many) {
            REQUIRE(high < 0);
        } else if (step.kind == ProofStep::Kind::too_few) {
            REQUIRE((unnamed.empty() && low > 0));
        } else {
            name(step.found);
            REQUIRE(least(step.found) <= (unnamed.empty() ? std::max(low, 0) : 0));
            REQUIRE(most(step.found) >= std::min(high, static_cast<int>(step.found.cells.size())));
        }
    }

    const PlayerView& view_;
    std::vector<World> worlds_{1};
};

} // namespace

TEST_CASE("every step of a proof follows from one number and the steps before it") {
    std::map<ProofStep::Kind, int> kinds;
    int proofs = 0;
    for (Seed seed = 0; seed < 400; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        const Level level{{9, 8, all_shapes[seed % 4 % 3]}, 14 + static_cast<int>(seed % 7)};
        const Layout layout(lay_mines(level, FirstClick::opening, {2, 2}, random));
        Game game = game_at_start(recording_of(layout));
        const auto is_flagged = [&](Position at) { return layout.is_mine(at) && at.row % 2 == 0; };
        for (Position at{2, 2}; !game.is_over(); at = level.size.position_of(random.below(72))) {
            if (layout.is_mine(at) || game.view().is_open(at)) {
                continue;
            }
            game.play({Verb::reveal, at});
            const Position asked = level.size.position_of(random.below(72));
            const auto proof = game.view().is_open(asked)
                                   ? std::nullopt
                                   : solver::proof_of(game.view(), asked, is_flagged);
            if (proof) {
                const ProofReader reader(*proof, game.view());
                ++proofs;
                for (const ProofStep& step : proof->steps) {
                    ++kinds[step.kind];
                    REQUIRE(words::can_show_together({&step, 1}));
                }
            }
        }
    }
    for (const auto kind :
         {ProofStep::Kind::shares, ProofStep::Kind::too_many, ProofStep::Kind::too_few}) {
        CHECK(kinds[kind] > 0);
    }
    CHECK(100 * kinds[ProofStep::Kind::all_cases] < proofs);
}

TEST_CASE("equal numbers in one proof never share a name") {
    std::vector<ProofStep> steps;
    for (const Position at : {Position{0, 0}, {0, 2}, {2, 0}, {2, 2}, {1, 1}}) {
        steps.push_back({.clue = at, .number = 1, .found = {.cells = {{5, 5}}}});
    }
    for (const std::string& language : words::languages()) {
        const auto texts =
            words::step_texts(words::Words(language), steps, words::Pointing::by_highlight);
        CHECK(std::set(texts.begin(), texts.end()).size() == steps.size());
    }
}

} // namespace mines::test
