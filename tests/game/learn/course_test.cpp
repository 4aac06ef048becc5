#include "game/learn/wording.hpp"
#include "library/solver/deal/puzzle.hpp"
#include "library/unicode/typed.hpp"
#include "mines/solver/odds.hpp"
#include "support/desk.hpp"

#include <doctest/doctest.h>

namespace mines::test {
namespace {

using learn::Exercise;
using learn::Goal;
using Ruled = learn::Ruling::Kind;

Exercise lesson_named(const std::string& name) {
    const std::vector<learn::Lesson> lessons = learn::course();
    const learn::Lesson& lesson =
        lessons.at(std::ranges::find(lessons, name, &learn::Lesson::name) - lessons.begin());
    return {lesson.position, lesson.goal, {}};
}

Ruled ruling_on(Exercise& exercise, std::string_view move) {
    return exercise.try_move(moves_from(move).at(0), {}).kind;
}

} // namespace

TEST_CASE("every lesson can be solved by its own hints, and has words in both languages") {
    for (const learn::Lesson& lesson : learn::course()) {
        CAPTURE(lesson.name);
        Exercise exercise(lesson.position, lesson.goal, {});
        while (!exercise.is_solved()) {
            const solver::Hint hint = exercise.hint();
            const Move move = lesson.goal == Goal::chord
                                  ? Move{Verb::chord, hint.clues.at(0)}
                                  : Move{hint.is_mine ? Verb::flag : Verb::reveal, hint.cell};
            REQUIRE(exercise.try_move(move, {}).kind == Ruled::allowed);
        }
        CHECK(exercise.board().status() != Status::lost);
        CHECK(learn::lesson_text(words::Words(), lesson) !=
              learn::lesson_text(words::Words("zh"), lesson));
    }
}

TEST_CASE("a lesson's board shows what its file shows") {
    const std::string file = content_of(project_file("assets/course/lessons.txt"));
    for (const learn::Lesson& lesson : learn::course()) {
        CAPTURE(lesson.name);
        const auto rows = unicode::split(
            std::string_view(file).substr(file.find('[' + lesson.name + ' ')), "\r\n");
        const Game game = game_at_end(lesson.position);
        game.size().for_each([&](Position at) {
            const char sign = rows.at(1 + at.row).at(at.column);
            CHECK((game.view().is_open(at) ? sign == '0' + game.view().number_at(at)
                                           : contains(".*FMS", {&sign, 1})));
        });
    }
}

TEST_CASE("each pattern has a lesson that needs it") {
    for (const solver::Pattern pattern : solver::all_patterns) {
        CAPTURE(name_of(pattern));
        CHECK(solver::needs_pattern(lesson_named(std::string(name_of(pattern))).board().view(),
                                    pattern));
    }
}

TEST_CASE("each pattern's lesson works an example of it in a few steps, which then solves it") {
    for (const learn::Lesson& lesson : learn::course()) {
        CAPTURE(lesson.name);
        REQUIRE(lesson.example.has_value() == solver::pattern_named(lesson.name).has_value());
        if (const auto& example = lesson.example) {
            CHECK(name_of(example->pattern) == lesson.name);
            CHECK(example->steps.size() <= 5);
            CHECK(example->steps.back().kind == solver::ProofStep::Kind::settles);
            Exercise exercise(lesson.position, lesson.goal, {});
            exercise.try_move({example->is_mine ? Verb::flag : Verb::reveal, example->cell}, {});
            CHECK(exercise.is_solved());
        }
    }
}

TEST_CASE("the lessons on guessing hold what they speak of") {
    CHECK(solver::odds_of(lesson_named("when_to_guess").board().view()).risk[{0, 0}] ==
          doctest::Approx(0.5));
    Exercise where = lesson_named("where_to_guess");
    CHECK(where.hint().risk > 0);
    CHECK(ruling_on(where, "r 4 3") == Ruled::poor_guess);
}

TEST_CASE("a wrong move is taken back, and so is a lucky one") {
    Exercise exercise = lesson_named("1-1");
    const std::string before = picture_of(exercise.board());
    CHECK(ruling_on(exercise, "r 1 1") == Ruled::unproved);
    CHECK(ruling_on(exercise, "f 2 6") == Ruled::unproved);
    CHECK(ruling_on(exercise, "f 4 3") == Ruled::disproved);
    CHECK(picture_of(exercise.board()) == before);
    CHECK(exercise.is_missed());
    CHECK(ruling_on(exercise, "r 4 3") == Ruled::allowed);
    CHECK(exercise.is_solved());
}

TEST_CASE("a proved flag is allowed, but only an opened cell solves a pair") {
    Exercise exercise = lesson_named("1-2-1");
    CHECK(ruling_on(exercise, "f 3 3") == Ruled::allowed);
    CHECK_FALSE(exercise.is_solved());
    CHECK(ruling_on(exercise, "r 3 1") == Ruled::disproved);
    CHECK(ruling_on(exercise, "r 3 2") == Ruled::allowed);
    CHECK(exercise.is_solved());
}

TEST_CASE("progress in the course is kept for each player, and is no game") {
    Desk desk;
    const std::vector<learn::Lesson> lessons = learn::course();
    learn::note_done(desk.profile, lessons[0]);
    learn::note_done(desk.profile, lessons[2]);
    store::Profile later(desk.folder.path(), "ada");
    store::Profile other(desk.folder.path(), "bo");
    CHECK(learn::next_lesson(later, lessons) == 1);
    CHECK(learn::next_lesson(other, lessons) == 0);
    CHECK(history_in(desk.folder.path()).empty());
}

} // namespace mines::test
