#pragma once

#include "mines/learn/internal/exercise.hpp"
#include "mines/play/keeper.hpp"

#include <set>

namespace mines::learn {

struct Lesson {
    std::string name; ///< Its title and its sentences are under this name in assets/languages.
    Goal goal = Goal::clear;
    Recording position;
    Position cursor;
};

/// In order, from assets/course/lessons.txt.
[[nodiscard]] std::vector<Lesson> course();

[[nodiscard]] std::set<std::string> lessons_done(play::Keeper& keeper);
void note_done(play::Keeper& keeper, const Lesson& lesson);
/// The first that is not done, or else the first of all.
[[nodiscard]] std::size_t next_lesson(play::Keeper& keeper, std::span<const Lesson> lessons);

/// True if this is the first loss of someone who has not found the course.
[[nodiscard]] bool should_mention_course(play::Keeper& keeper, GameId lost);

} // namespace mines::learn
