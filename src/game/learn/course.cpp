#include "course.hpp"

#include "game/store/learning.hpp"
#include "library/unicode/typed.hpp"

#include <map>

namespace mines::learn {
namespace {

constexpr auto course_files = std::to_array<std::pair<std::string_view, std::string_view>>({
#include "course.inc"
});

constexpr std::string_view lesson_prefix = "lesson:"; // Among the player's skills.

Goal goal_named(std::string_view name) {
    const std::map<std::string_view, Goal> goals{{"flag", Goal::flag},
                                                 {"open", Goal::open},
                                                 {"chord", Goal::chord},
                                                 {"clear", Goal::clear},
                                                 {"guess", Goal::best_guess}};
    return goals.at(name);
}

/// The file's own heading says how to read this.
Lesson lesson_from(std::string_view heading, std::span<const std::string_view> rows) {
    const Size size{static_cast<int>(rows[0].size()), static_cast<int>(rows.size())};
    const auto sign_at = [&](Position at) { return rows[at.row].at(at.column); };
    MineMap mines(size);
    size.for_each([&](Position at) {
        mines[at] = std::string_view("*FM").find(sign_at(at)) == std::string::npos ? 0 : 1;
    });

    const auto words = unicode::split(heading, "[] ");
    Lesson lesson{std::string(words.at(0)), goal_named(words.at(1)), recording_of(Layout(mines)),
                  size.centre()};
    std::vector<Position> mines_on_the_way;
    size.for_each([&](Position at) {
        if (const char sign = sign_at(at); sign == 'S') {
            lesson.position.rules.start = at;
        } else if (sign == 'M') {
            mines_on_the_way.push_back(at);
        } else if (sign != '*' && sign != '.') {
            lesson.position.log.push_back({.move = {sign == 'F' ? Verb::flag : Verb::reveal, at}});
        }
    });
    if (words.size() == 4) {
        lesson.cursor = parse_cell(words[2], words[3], size);
    }
    if (solver::pattern_named(lesson.name)) {
        Exercise exercise(lesson.position, lesson.goal, {});
        exercise.game().cursor = lesson.cursor;
        lesson.example = with_steps(exercise.hint(), exercise.board().view(), solver::Budget(),
                                    mines_on_the_way);
    }
    return lesson;
}

} // namespace

std::vector<Lesson> course() {
    std::vector<std::string_view> lines = unicode::split(course_files[0].second, "\r\n");
    std::erase_if(lines, [](std::string_view line) { return line.starts_with('#'); });
    std::vector<Lesson> lessons;
    for (auto heading = lines.begin(); heading != lines.end();) {
        const auto end = std::find_if(heading + 1, lines.end(),
                                      [](std::string_view line) { return line.starts_with('['); });
        lessons.push_back(lesson_from(*heading, {heading + 1, end}));
        heading = end;
    }
    return lessons;
}

std::set<std::string> lessons_done(store::Profile& profile) {
    std::set<std::string> names;
    for (const auto& [name, skill] : profile
                                         .ask([&](store::Store& store) {
                                             return store::Learning(store, profile.player).skills();
                                         })
                                         .or_empty()) {
        if (name.starts_with(lesson_prefix)) {
            names.insert(name.substr(lesson_prefix.size()));
        }
    }
    return names;
}

void note_done(store::Profile& profile, const Lesson& lesson) {
    profile.saves.add({[player = profile.player, name = lesson.name](store::Store& store) {
        store::Learning(store, player).note_try(std::string(lesson_prefix) + name, false, {});
    }});
}

std::size_t next_lesson(store::Profile& profile, std::span<const Lesson> lessons) {
    const std::set<std::string> done = lessons_done(profile);
    const auto next = std::ranges::find_if(
        lessons, [&](const Lesson& lesson) { return !done.contains(lesson.name); });
    return next == lessons.end() ? 0 : next - lessons.begin();
}

bool is_first_loss(store::Profile& profile, GameId lost) {
    return profile
        .ask([&](store::Store& store) {
            return lost != 0 && !store::Learning(store, profile.player).has_lost_besides(lost);
        })
        .or_empty();
}

} // namespace mines::learn
