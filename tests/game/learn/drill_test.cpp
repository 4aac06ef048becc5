#include "game/learn/advice.hpp"
#include "game/learn/drill.hpp"
#include "game/learn/judging.hpp"
#include "game/learn/pauses.hpp"
#include "game/learn/progress.hpp"
#include "mines/solver/review.hpp"
#include "support/blunders.hpp"
#include "support/desk.hpp"

#include <doctest/doctest.h>

namespace mines::test {
namespace {

using namespace std::chrono_literals;
using solver::Pattern;

void import_blunders(Desk& desk, const std::vector<int>& days) {
    std::vector<store::Import> games;
    games.reserve(days.size());
    for (const int day : days) {
        games.push_back({blundered_game(Millis(day)), Date(std::chrono::days(day))});
    }
    store::Store(desk.folder.path()).import("ada", games);
}

GameId game_behind(const std::optional<learn::Puzzle>& puzzle) {
    return puzzle.value().mistake.value().game;
}

GameFigures won_in(Millis time, bool imported = false) {
    return {.time = time,
            .outcome = Outcome::won,
            .unranked = imported ? Unranked::imported : Unranked::no,
            .origin = imported ? Origin::loaded : Origin::random,
            .bbbv = 20,
            .clicks = 25,
            .loss = Loss::none,
            .blunders = 0};
}

} // namespace

TEST_CASE("a seed gives the same puzzles on every system") {
    Desk desk;
    learn::Drill drill(desk.profile, {Pattern::one_two_one}, 7);
    CHECK(picture_of(game_at_end(drill.next().value().position)) ==
          "0000000\n0000000\n1121211\n.......\n.......\n.......\n.......\n");
}

TEST_CASE("a blunder becomes a puzzle on the position before it") {
    Desk desk;
    play::Session session(desk.profile, ranked_from(flat_edge));
    play_all(session, "r 4 1; r 2 1");
    learn::Drill drill(desk.profile, {.is_mistakes = true}, 1);
    const learn::Puzzle puzzle = drill.next_after_judging().value();
    CHECK(puzzle.pattern == Pattern::one_two_one);
    CHECK(puzzle.clicked.at == Position{1, 0});
    CHECK(game_at_end(puzzle.position).cells_left() == 9);
    drill.record(puzzle, false, 1s);
    CHECK_FALSE(learn::Drill(desk.profile, {.is_mistakes = true}, 1).next_after_judging());
    CHECK(history_in(desk.folder.path()).size() == 1);
}

TEST_CASE("mistakes come by date, and a missed one comes back, in this run and the next") {
    Desk desk;
    import_blunders(desk, {5, 9, 1, 2, 3, 4});
    learn::Drill drill(desk.profile, {.is_mistakes = true}, 1);
    std::vector<GameId> given;
    for (int i = 0; i < 6; ++i) {
        const std::optional<learn::Puzzle> puzzle = drill.next_after_judging();
        given.push_back(game_behind(puzzle));
        drill.record(puzzle.value(), i == 0 || i == 3, 1s);
    }
    CHECK(given == std::vector<GameId>{2, 1, 6, 5, 2, 4});
    CHECK(drill.streak() == 2);
    CHECK(game_behind(learn::Drill(desk.profile, {.is_mistakes = true}, 1).next()) == 5);
}

TEST_CASE("history puts imported games in their place by date") {
    Desk desk;
    play::Session session(desk.profile, ranked_from(flat_edge));
    play_all(session, "r 4 1");
    import_blunders(desk, {5, 9, 1});
    store::Store store(desk.folder.path());
    std::vector<GameId> listed;
    for (auto page = store.history_page("ada", {}, 1); !page.empty();
         page = store.history_page("ada", page[0].id, 1)) {
        listed.push_back(page[0].id);
    }
    CHECK(listed == std::vector<GameId>{1, 3, 2, 4});
}

TEST_CASE("a plain drill leans toward what is missed or slow") {
    Desk desk;
    store::Store store(desk.folder.path());
    for (const Pattern pattern : solver::all_patterns) {
        store::Learning(store, "ada")
            .note_try(std::string(name_of(pattern)), pattern == Pattern::hole,
                      pattern == Pattern::one_one ? 30s : 1s);
    }
    learn::Drill drill(desk.profile, {}, 1);
    std::map<Pattern, int> counts;
    for (int i = 0; i < 40; ++i) {
        ++counts[drill.next().value().pattern];
    }
    CHECK(counts[Pattern::hole] > 15);
    CHECK(counts[Pattern::one_one] > 7);
}

TEST_CASE("judging says what a game was lost by, and the verdict is kept") {
    Desk desk;
    for (const auto& [rows, script] : {std::pair<Rows, const char*>{flat_edge, "r 4 1; r 2 1"},
                                       {{"*...", "...."}, "r 1 4; r 1 1"}}) {
        play::Session session(desk.profile, ranked_from(rows));
        play_all(session, script);
    }
    CHECK(learn::judge_newest(desk.profile));
    CHECK_FALSE(learn::judge_newest(desk.profile));
    store::Store store(desk.folder.path());
    const std::vector<Summary> games = history_in(desk.folder.path());
    CHECK(store.figures(games[0].contest, "ada").at(0).loss == Loss::bad_luck);
    CHECK(store.figures(games[1].contest, "ada").at(0).loss == Loss::blunder);
}

TEST_CASE("imported games show speed, but no win rate, streak or loss") {
    const std::vector<GameFigures> games{won_in(20s),
                                         won_in(5s, true),
                                         {.clicks = 9, .loss = Loss::blunder, .blunders = 2},
                                         {.unranked = Unranked::imported, .loss = Loss::bad_luck}};
    const Statistics all = statistics_of({}, games);
    CHECK(all.by_speed.value().speed() == 4.0);
    CHECK((all.games == 2 && all.longest_streak == 1));
    CHECK(best_of_each_bbbv(games).at(20).time == 5s);
    CHECK(learn::progress_in(beginner, games).losses == std::array{1, 1, 0, 0, 0});
    CHECK(learn::samples_of(learn::Measure::speed, beginner, games).size() == 2);
    CHECK(learn::samples_of(learn::Measure::win_rate, beginner, games).back().value == 0.5);
}

TEST_CASE("advice gives its evidence, and rests only on games that have been judged") {
    using Kind = learn::Advice::Kind;
    std::vector<GameFigures> games(3, won_in(20s));
    const learn::Advice sound = learn::advice_from(beginner, games, {}, {});
    CHECK((sound.kind == Kind::speed && sound.games == 3 && sound.figure == 0));
    games.push_back({.clicks = 9, .loss = Loss::blunder, .blunders = 4});
    const learn::Advice holes = learn::advice_from(beginner, games, {{"hole", 3}, {"1-1", 1}}, {});
    CHECK((holes.pattern == Pattern::hole && holes.games == 4 && holes.figure == 3));
    CHECK(learn::advice_from(beginner, games, {{"all-safe", 4}}, {}).kind == Kind::patience);
    CHECK(learn::advice_from(beginner, games, {{"all-mines", 4}}, {}).kind == Kind::care);
    games.resize(52);
    CHECK(learn::advice_from(beginner, games, {}, {}).games == 4);
}

TEST_CASE("a level's mistakes are counted apart from those of other levels") {
    Desk desk;
    import_blunders(desk, {1, 2});
    store::Store store(desk.folder.path());
    Recording other = recording_from({"*..."});
    other.log = {{.move = {Verb::reveal, {0, 1}}}, {.move = {Verb::reveal, {0, 0}}}};
    store.import("ada", std::vector<store::Import>{{other}});
    REQUIRE(learn::judge_newest(desk.profile));
    store::Learning learning(store, "ada");
    REQUIRE(learning.latest_blunders().size() == 2);
    CHECK(learning.mistakes_in(store.figures(contest_of(blundered_game(1s)), "ada")) ==
          std::map<std::string, int>{{"1-2-1", 2}});
}

TEST_CASE("a mistake is shown with the player's right flags, and with no other") {
    Desk desk;
    play::Session session(desk.profile, ranked_from({"*....*", "......", "......", "*....*"}));
    play_all(session, "r 2 3; f 1 1; f 2 6; r 1 6");
    const Game shown = game_at_end(
        learn::Drill(desk.profile, {.is_mistakes = true}, 1).next_after_judging().value().position);
    CHECK(shown.face_at({0, 0}) == Face::flag);
    CHECK(shown.mines_left() == 3);
}

TEST_CASE("a gamble for an opening is no mistake to drill or to chart") {
    // The 1 proves a mine, and the other 1 then proves the fourth cell safe.
    Recording game = recording_from({".*.." + std::string(26, '.') + "**"});
    for (const Move move : moves_from("r 1 1; r 1 3; r 1 31")) {
        game.log.push_back({.move = move});
    }
    REQUIRE(solver::verdict_on(game).mistake == solver::Judgement::Mistake::opening_gamble);
    const store::Verdicts verdicts = learn::judge_game(1, game);
    CHECK((verdicts.loss == Loss::opening_gamble && verdicts.blunders == 0));
    CHECK(verdicts.mistakes.empty());
}

TEST_CASE("no picture comes twice in a run of a hundred puzzles") {
    Desk desk;
    for (const Pattern pattern : solver::all_patterns) {
        learn::Drill drill(desk.profile, {pattern}, 2);
        std::set<std::string> pictures;
        for (int puzzle = 0; puzzle < 101; ++puzzle) {
            pictures.insert(picture_of(game_at_end(drill.next().value().position)));
        }
        CHECK_MESSAGE(pictures.size() == 101, name_of(pattern));
    }
}

TEST_CASE("a puzzle's hint proves the drilled pattern, in a few steps") {
    Desk desk;
    for (const Pattern pattern : solver::all_patterns) {
        CAPTURE(name_of(pattern));
        learn::Drill drill(desk.profile, {pattern}, 5);
        for (int i = 0; i < 30; ++i) {
            const learn::Puzzle puzzle = drill.next().value();
            learn::Exercise exercise(puzzle.position, puzzle.goal, {});
            exercise.game().cursor = puzzle.cursor;
            const solver::Hint hint = with_steps(exercise.hint(pattern), exercise.board().view());
            CHECK(hint.pattern == pattern);
            CHECK(hint.steps.size() <= 8);
            CHECK(hint.steps.back().kind != solver::ProofStep::Kind::all_cases);
        }
    }
}

TEST_CASE("skipping every mistake still reaches them all") {
    Desk desk;
    import_blunders(desk, {1, 2, 3, 4, 5, 6, 7, 8});
    learn::Drill drill(desk.profile, {.is_mistakes = true}, 1);
    std::set<GameId> given;
    for (int i = 0; i < 20; ++i) {
        const std::optional<learn::Puzzle> puzzle = drill.next_after_judging();
        given.insert(game_behind(puzzle));
        drill.record(puzzle.value(), true, 1s);
    }
    CHECK(given.size() == 8);
}

TEST_CASE("a win in one click has a time, and no speed") {
    const std::array games{won_in(0s)};
    CHECK(learn::samples_of(learn::Measure::time, beginner, games).size() == 1);
    CHECK(learn::samples_of(learn::Measure::speed, beginner, games).empty());
}

TEST_CASE("the time that a race's mine freezes a player is no pause") {
    Recording race = blundered_game(1s);
    race.origin = Origin::race;
    race.log.push_back({.move = {Verb::reveal, {1, 1}, 6100ms}});
    CHECK(learn::longest_pauses(race).size() == 1);
    race.log.back().move.elapsed = 8s;
    CHECK(learn::longest_pauses(race).at(0).length == 2s);
}

TEST_CASE("the longest pause says what was on the board") {
    const learn::Pause pause = learn::longest_pauses(blundered_game(9s)).at(0);
    CHECK(pause.step == 1);
    CHECK(pause.length == 9s);
    CHECK(pause.on_the_board.pattern == Pattern::one_two_one);
}

} // namespace mines::test
