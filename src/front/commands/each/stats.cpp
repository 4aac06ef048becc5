#include "commands.hpp"
#include "front/commands/summary_json.hpp"
#include "platform/os/environment.hpp"

namespace mines::commands {
namespace {

Json statistics_json(const Statistics& level) {
    const auto millis = [](std::optional<Millis> time) {
        return time ? Json(time->count()) : Json();
    };
    Json recent = Json::array();
    std::ranges::transform(level.recent(), std::back_inserter(recent), millis);
    return {{"level", name_of(level.level)},
            {"shape", name_of(level.level.size.shape)},
            {"games", level.games},
            {"wins", level.wins},
            {"win_rate", json_or_null(level.win_rate())},
            {"streak", level.streak},
            {"longest_streak", level.longest_streak},
            {"best_ms", millis(level.best())},
            {"best_imported_ms", millis(level.best_imported)},
            {"median_ms", millis(level.median())},
            {"recent_ms", recent},
            {"best_bbbv_per_second", json_or_null(level.best_speed)},
            {"mastery", level.mastery}};
}

Json split_statistics_json(const Statistics& level) {
    Json json = statistics_json(level);
    json["parts"] = Json::array();
    for (const Statistics& part : level.parts) {
        Json one{{"daily", part.contest.day > 0},
                 {"first_click", name_of(part.contest.first_click)},
                 {"no_guess", rules_of(part.contest.dealing).is_no_guess},
                 {"grade", grade_json(part.contest.dealing)}};
        one.update(statistics_json(part));
        json["parts"].push_back(std::move(one));
    }
    return json;
}

} // namespace

int stats_command(const Invocation& call) {
    const std::optional<Level> level = call.arguments.level();
    std::vector<Statistics> levels;
    call.with_store([&](store::Store& store) { levels = store.statistics(call.player()); });
    if (level) {
        const auto played = std::ranges::find(levels, *level, &Statistics::level);
        levels = {played == levels.end() ? Statistics{*level} : *played};
    }
    if (call.arguments.has("--json")) {
        for (const Statistics& one : levels) {
            // A level that has only imported games is listed when it is asked for.
            if (level || one.games > 0 || std::ranges::count(standard_levels, one.level) > 0) {
                call.print(line_of(split_statistics_json(one)));
            }
        }
        return 0;
    }
    const bool ascii = call.settings.ascii || !os::adopt_locale() || !os::has_symbols();
    call.print(call.words("records.statistics_of", call.player()));
    call.print(words::joined(words::statistics_table(call.words, levels, ascii), "\n"));
    call.print(words::about_times(call.words, levels));
    return 0;
}

} // namespace mines::commands
