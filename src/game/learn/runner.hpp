#pragma once

#include "course.hpp"
#include "drill.hpp"

namespace mines::learn {

/// Steps through the course or a drill, one exercise at a time, and stores how each one went.
class Runner {
public:
    /// Runs the course from `first_lesson`, or else from the first lesson that is not done.
    Runner(store::Profile& profile, std::optional<std::size_t> first_lesson);
    Runner(store::Profile& profile, Topic topic, std::optional<Seed> seed);
    Runner(const Runner&) = delete;
    Runner& operator=(const Runner&) = delete;
    /// A puzzle that is left after a wrong move counts as missed.
    ~Runner();

    using FindPuzzle = std::function<std::optional<Puzzle>(Drill&)>;
    /// Begins the next exercise, and returns false if there is none. The default `find` may judge
    /// many games first, so a caller that cannot wait passes a quicker one.
    bool begin(Instant now, const FindPuzzle& find = &Drill::next_after_judging);
    Ruling try_move(Move move, Instant now);
    solver::Hint hint();
    /// Ends the exercise, solved or not. A puzzle that is skipped counts as missed.
    void finish(Instant now);

    std::optional<Exercise> exercise;

    /// Null in a drill, and after the last lesson.
    [[nodiscard]] const Lesson* lesson() const {
        return index_ < lessons_.size() ? &lessons_[index_] : nullptr;
    }
    [[nodiscard]] std::size_t lesson_index() const { return index_; }
    [[nodiscard]] std::size_t lesson_count() const { return lessons_.size(); }

    /// False in the course, until the lesson on this pattern has been reached.
    [[nodiscard]] bool has_taught(solver::Pattern pattern) const;
    /// True once the first win's lesson or the last one is solved, which is the time to go and
    /// play.
    [[nodiscard]] bool is_at_milestone() const;

    std::optional<Drill> drill; ///< Absent in the course.
    /// The latest puzzle, which is absent only if there has been none.
    [[nodiscard]] const std::optional<Puzzle>& puzzle() const { return puzzle_; }

private:
    store::Profile& profile_;
    std::vector<Lesson> lessons_;
    std::size_t index_ = 0;
    std::optional<Puzzle> puzzle_;
    Instant last_move_at_;
};

} // namespace mines::learn
