#include "wording.hpp"

#include "game/words/figures.hpp"
#include "game/words/titles.hpp"

namespace mines::learn {

std::string lesson_title(const words::Words& words, const Lesson& lesson) {
    const std::optional<solver::Pattern> pattern = solver::pattern_named(lesson.name);
    return pattern ? words.sentences(std::array{words::pattern_title(words, *pattern)})
                   : words("course." + lesson.name);
}

std::string lesson_text(const words::Words& words, const Lesson& lesson) {
    return words("lesson." + lesson.name);
}

std::string task_text(const words::Words& words, const Lesson& lesson) {
    if (lesson.goal == Goal::chord) {
        return words("task.typed_chord");
    }
    if (lesson.example) {
        return words(lesson.goal == Goal::flag ? "task.flag_at" : "task.open_at",
                     words::cell_text(words, lesson.example->cell));
    }
    const Position at = lesson.position.rules.start.value_or(lesson.cursor);
    return words("task." + lesson.name, words("hint.cell_at", words::cell_text(words, at)));
}

std::string task_text(const words::Words& words, const Lesson& lesson, const Game& board,
                      const KeyNames& keys) {
    if (lesson.example) {
        return words(lesson.goal == Goal::flag ? "task.flag" : "task.open");
    }
    if (lesson.position.rules.start && board.has_started()) {
        return words("task.open_the_rest");
    }
    const std::string with_keys = "task_keys." + lesson.name;
    return words.has(with_keys) ? words(with_keys, keys.move, keys.reveal, keys.flag)
                                : words("task." + lesson.name, "");
}

std::string closing_text(const words::Words& words, const Lesson& lesson) {
    return words.has("closing." + lesson.name) ? words("closing." + lesson.name) : "";
}

std::string drill_title(const words::Words& words, const Topic& topic) {
    if (topic.pattern) {
        return words("drill.of", words::pattern_title(words, *topic.pattern));
    }
    return words(topic.is_mistakes ? "drill.mistakes" : "drill.mixed");
}

std::string task_text(const words::Words& words, const Puzzle& puzzle) {
    return words.sentences(std::array{
        puzzle.mistake ? words("drill.from_game", puzzle.mistake->game, puzzle.mistake->step + 1)
                       : "",
        words(puzzle.goal == Goal::open ? "drill.open_one" : "drill.any_move")});
}

std::string praise_text(const words::Words& words, const Runner& runner) {
    return runner.drill
               ? words("drill.right", words::exact_time(words, runner.exercise->elapsed({})))
               : words(runner.is_at_milestone() ? "course.well_done" : "course.right");
}

std::string farewell_text(const words::Words& words, const Runner& runner) {
    if (!runner.drill) {
        return words("drill.last_lesson");
    }
    return runner.drill->fault()
               ? words.explain(*runner.drill->fault())
               : words(runner.puzzle() ? "drill.all_solved" : "drill.no_mistakes");
}

std::string ruling_text(const words::Words& words, const Ruling& ruling) {
    const std::string risk = words::risk_text(words, ruling.risk, true);
    switch (ruling.kind) {
    case Ruling::Kind::idle: return "";
    case Ruling::Kind::allowed:
        return ruling.risk > 0 && ruling.risk < 1 ? words("drill.best_guess", risk) : "";
    case Ruling::Kind::disproved: return words("drill.taken_back");
    case Ruling::Kind::unproved: return words("drill.unproved", risk);
    case Ruling::Kind::poor_guess:
        return words("drill.poor_guess", risk, words::risk_text(words, ruling.least_risk, true));
    case Ruling::Kind::misses_start: break;
    }
    return words("drill.start_on_mark");
}

std::string pause_text(const words::Words& words, const Pause& pause) {
    const std::string seconds =
        words::decimal(words, std::chrono::duration<double>(pause.length).count(), 1);
    if (pause.on_the_board.kind == solver::Hint::Kind::guess) {
        return words("replay.pause_at_guess", seconds, pause.step + 1);
    }
    return words("replay.pause", seconds, pause.step + 1,
                 words::pattern_title(words, pause.on_the_board.pattern));
}

std::string daily_grade_text(const words::Words& words, std::optional<Dealing> found) {
    const Dealing grade = found.value_or(Dealing::plain);
    return is_grade(grade) ? words.sentences(std::array{words::board_grade_text(words, grade),
                                                        words::grade_text(words, grade)})
                           : "";
}

std::string demands_text(const words::Words& words, const Demands& demands) {
    return words.sentences(std::array{
        words::board_grade_text(words, demands.grade),
        demands.hardest
            ? words("grade.hardest", words::pattern_title(words, demands.hardest->pattern))
            : ""});
}

std::string hardest_step_text(const words::Words& words, const Demands& demands) {
    if (demands.is_in_sight) {
        return words("grade.here", words::grade_title(words, demands.grade));
    }
    return words.sentences(
        std::array{demands_text(words, demands),
                   words(demands.was_passed ? "grade.passed" : "grade.not_reached")});
}

std::string clicked_text(const words::Words& words, const Runner& runner) {
    const std::optional<Puzzle>& puzzle = runner.puzzle();
    return puzzle && puzzle->mistake
               ? words(puzzle->clicked.verb == Verb::chord ? "drill.you_chorded"
                                                           : "drill.you_opened",
                       words::cell_text(words, puzzle->clicked.at))
               : "";
}

std::string cost_title(const words::Words& words, const TimeCost& cost) {
    constexpr std::array habits{"", "cost.wasted_clicks", "cost.pauses", "cost.spare_flags"};
    return cost.pattern ? words("cost.pattern", words::pattern_title(words, *cost.pattern))
                        : words(habits.at(static_cast<std::size_t>(cost.cause)));
}

std::string advice_text(const words::Words& words, const Advice& advice) {
    constexpr std::array sentences{"progress.play_more",        "progress.work_on_patience",
                                   "progress.work_on_care",     "progress.work_on_pattern",
                                   "progress.work_on_guessing", "progress.work_on_efficiency",
                                   "progress.work_on_speed"};
    constexpr std::array on_time{"progress.work_on_time", "progress.work_on_wasted_clicks",
                                 "progress.work_on_pauses", "progress.work_on_spare_flags"};
    return words(advice.kind == Advice::Kind::slowness
                     ? on_time.at(static_cast<std::size_t>(advice.cost.cause))
                     : sentences.at(static_cast<std::size_t>(advice.kind)),
                 advice.games, advice.figure,
                 advice.pattern ? words::pattern_title(words, *advice.pattern) : "",
                 words::decimal(words, advice.cost.seconds, 1));
}

std::string order_text(const words::Words& words, const store::GameQuery& query) {
    return words.list(std::array{
        query.games == store::GameQuery::Games::wins ? words("records.only_won") : "",
        query.only_without_flags ? words("records.only_no_flags") : "",
        query.order == store::by_date ? "" : words("records.by_" + std::string(query.order.name))});
}

} // namespace mines::learn
