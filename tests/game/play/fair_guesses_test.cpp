#include "game/play/dealer.hpp"
#include "game/words/words.hpp"
#include "mines/core/playback.hpp"
#include "support/desk.hpp"
#include "support/fair_player.hpp"

#include <doctest/doctest.h>

#include <set>

namespace mines::test {
namespace {

using Verdict = solver::Judgement::Kind;

struct FairDesk : Desk {
    void deal(Level level, Dealing dealing, Seed seed) {
        solo.turn_to(std::make_unique<play::Session>(
            profile, play::new_game({.level = level, .dealing = dealing}, seed)));
    }
    [[nodiscard]] const Game& game() const { return solo.session->game(); }

    settings::Settings settings;
    play::Solo solo{profile, settings};
};

/// Mostly sound, with now and then a click, a flag or a chord anywhere.
Move careless_move(const Game& game, Random& random) {
    if (random.below(3) > 0 || !game.has_started()) {
        return hinted_move(game);
    }
    const Position at = game.size().position_of(random.below(game.size().area()));
    const Verb if_covered = random.below(4) == 0 ? Verb::reveal : Verb::flag;
    return {game.view().is_open(at) ? Verb::chord : if_covered, at};
}

void check_agrees(const solver::Judgement& judgement, Dealing dealing) {
    const bool is_needless = judgement.kind == Verdict::blunder &&
                             judgement.mistake != solver::Judgement::Mistake::misread;
    const bool is_needed =
        judgement.kind == Verdict::best_guess || judgement.kind == Verdict::risky_guess;
    CHECK((judgement.fate == Fate::spared) == is_needed);
    CHECK((judgement.fate == Fate::punished) == (is_needless && dealing == Dealing::strict));
    CHECK((judgement.fate == Fate::luck || judgement.fatal == (judgement.fate == Fate::punished)));
}

} // namespace

TEST_CASE_FIXTURE(
    FairDesk, "play and review agree, and the stored layout replays every move as it was seen") {
    int redrawn = 0;
    for (Seed seed = 0; seed < 90; ++seed) {
        CAPTURE(seed);
        const Dealing dealing = seed % 2 == 0 ? Dealing::fair : Dealing::strict;
        deal({{8, 6, all_shapes[seed % 3]}, 14}, dealing, seed);
        Random random(seed);
        std::vector<PlayerView> seen;
        while (!game().is_over()) {
            seen.push_back(game().view());
            send(solo, careless_move(game(), random));
        }
        const Recording stored =
            store::Store(folder.path()).load_to_show(solo.session->id()).value().recording;
        REQUIRE(stored.log == solo.session->recording().log);
        Playback playback(stored);
        for (const solver::Judgement& judgement : solver::review(stored)) {
            CHECK(playback.game().view() == seen.at(playback.position()));
            check_agrees(judgement, dealing);
            playback.seek(playback.position() + 1);
        }
        CHECK(playback.game().status() == game().status());
        redrawn += static_cast<int>(std::ranges::count(stored.log, true, &Entry::redrawn));
    }
    CHECK(redrawn > 30);
}

TEST_CASE_FIXTURE(
    FairDesk,
    "a seed and its moves give one fair game on every platform, from the ordinary board") {
    const Level level{{9, 5}, 17};
    deal(level, Dealing::strict, 3);
    send(solo, hinted_move(game()));
    CHECK(*solo.session->recording().layout == play::deal({level}, 3, level.size.centre()));
    std::set<std::string> remarks;
    while (!game().is_over()) {
        const char* const remark = send(solo, hinted_move(game())).remark;
        remarks.insert(remark != nullptr ? remark : "");
    }
    CHECK(game().status() == Status::won);
    CHECK(remarks == std::set<std::string>{"", "fair.spared"});
    CHECK(words::joined(solo.session->recording().layout->rows(), " ") ==
          "..*.*..*. *......*. *.*...*** **....**. **.*.....");

    const Layout last = *solo.session->recording().layout;
    (void)solo.play_again(true, {});
    CHECK((*solo.session->recording().layout == last &&
           solo.session->rules().dealing == Dealing::plain));
}

TEST_CASE_FIXTURE(FairDesk, "a board too large for fair guesses is offered as an ordinary one") {
    deal({{51, 50}, 300}, Dealing::fair, 1);
    CHECK(send(solo, hinted_move(game())).refusal.value().cause == "fair.too_large");
    CHECK(solo.offer().value().dealing == Dealing::plain);
}

} // namespace mines::test
