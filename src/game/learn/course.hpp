#pragma once

#include "exercise.hpp"
#include "game/store/profile.hpp"

#include <set>

namespace mines::learn {

struct Lesson {
    std::string name; ///< Its title and its sentences are under this name in assets/languages.
    Goal goal = Goal::clear;
    Recording position;
    Position cursor;
    std::optional<solver::Hint> example; ///< A pattern's lesson works one move out before it asks.
};

/// In order, from assets/course/lessons.txt.
[[nodiscard]] std::vector<Lesson> course();

[[nodiscard]] std::set<std::string> lessons_done(store::Profile& profile);
void note_done(store::Profile& profile, const Lesson& lesson);
/// The first that is not done, or else the first of all.
[[nodiscard]] std::size_t next_lesson(store::Profile& profile, std::span<const Lesson> lessons);

/// True if the player has lost no other game, and has imported none.
[[nodiscard]] bool is_first_loss(store::Profile& profile, GameId lost);

} // namespace mines::learn
