#include "runner.hpp"

namespace mines::learn {

Runner::Runner(store::Profile& profile, std::optional<std::size_t> first_lesson)
    : profile_(profile), lessons_(course()),
      index_(first_lesson ? *first_lesson : next_lesson(profile, lessons_)) {}

Runner::Runner(store::Profile& profile, Topic topic, std::optional<Seed> seed)
    : drill(std::in_place, profile, topic, seed ? *seed : seed_from_clock()), profile_(profile) {}

Runner::~Runner() {
    if (exercise && exercise->is_missed()) {
        finish(last_move_at_);
    }
}

bool Runner::begin(Instant now, const FindPuzzle& find) {
    last_move_at_ = now;
    if (const Lesson* const next = lesson()) {
        exercise.emplace(next->position, next->goal, now).game().cursor = next->cursor;
    } else if (std::optional<Puzzle> found = drill ? find(*drill) : std::nullopt) {
        puzzle_ = std::move(found);
        exercise.emplace(puzzle_->position, puzzle_->goal, now).game().cursor = puzzle_->cursor;
    }
    return exercise.has_value();
}

Ruling Runner::try_move(Move move, Instant now) {
    last_move_at_ = now;
    const bool was_solved = exercise->is_solved();
    Ruling ruling = exercise->try_move(move, now);
    if (exercise->is_solved() && !was_solved) {
        drill ? drill->record(*puzzle_, exercise->is_missed(), exercise->elapsed(now))
              : note_done(profile_, *lesson());
    }
    // A second proof of a lesson's own example would only bring other letters.
    if (ruling.kind == Ruling::Kind::allowed && lesson() != nullptr && lesson()->example) {
        ruling.proof.reset();
    }
    return ruling;
}

solver::Hint Runner::hint() {
    // Looking for a pattern proves every cell, which is too slow for a puzzle from one of the
    // player's own games, since that board can be of any size.
    return exercise->hint(drill && !puzzle_->mistake ? std::optional(puzzle_->pattern)
                                                     : std::nullopt);
}

bool Runner::has_taught(solver::Pattern pattern) const {
    const auto lesson = std::ranges::find(lessons_, name_of(pattern), &Lesson::name);
    return drill || static_cast<std::size_t>(lesson - lessons_.begin()) <= index_;
}

bool Runner::is_at_milestone() const {
    return lesson() != nullptr && exercise && exercise->is_solved() &&
           (lesson()->name == "first_win" || index_ + 1 == lessons_.size());
}

void Runner::finish(Instant now) {
    if (drill && !exercise->is_solved()) {
        drill->record(*puzzle_, true, exercise->elapsed(now));
    }
    exercise.reset();
    ++index_;
}

} // namespace mines::learn
