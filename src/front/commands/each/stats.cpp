#include "commands.hpp"
#include "front/commands/summary_json.hpp"
#include "game/words/figures.hpp"
#include "platform/os/environment.hpp"

namespace mines::commands {
namespace {

Json millis(std::optional<Millis> time) {
    return time ? Json(time->count()) : Json();
}

Json statistics_json(const Statistics& level) {
    Json recent = Json::array();
    std::ranges::transform(level.recent(), std::back_inserter(recent), millis);
    return {
        {"level", name_of(level.contest.level)},
        {"shape", name_of(level.contest.level.size.shape)},
        {"games", level.games},
        {"wins", level.wins},
        {"win_rate", json_or_null(level.win_rate())},
        {"streak", level.streak},
        {"longest_streak", level.longest_streak},
        {"best_ms", millis(level.best())},
        {"best_imported_ms", millis(level.best_imported)},
        {"median_ms", millis(level.median())},
        {"recent_ms", recent},
        {"best_bbbv_per_second", level.by_speed ? Json(level.by_speed->speed()) : Json()},
        {"best_efficiency", level.by_efficiency ? Json(level.by_efficiency->efficiency()) : Json()},
        {"best_no_flags_ms",
         level.by_time_without_flags ? millis(level.by_time_without_flags->time) : Json()},
        {"mastery", json_or_null(level.mastery)}};
}

Json split_statistics_json(const Invocation& call, store::Store& store, const Statistics& level) {
    Json json = statistics_json(level);
    json["parts"] = Json::array();
    for (const Statistics& part : level.parts) {
        const Sums sums = store.sums(part.contest, call.player());
        Json one{{"daily", part.contest.day > 0},
                 {"first_click", name_of(part.contest.first_click)},
                 {"no_guess", rules_of(part.contest.dealing).is_no_guess},
                 {"grade", grade_json(part.contest.dealing)},
                 {"dealing", rules_of(part.contest.dealing).name},
                 {"sum_ms", millis(sums.standard)},
                 {"world_sum_ms", millis(sums.world)}};
        one.update(statistics_json(part));
        json["parts"].push_back(std::move(one));
    }
    return json;
}

void print_statistics(const Invocation& call, store::Store& store,
                      std::span<const Statistics> levels) {
    const words::Words& words = call.words;
    const bool ascii = call.settings.ascii || !os::adopt_locale() || !os::has_symbols();
    call.print(words("records.statistics_of", call.player()));
    call.print(words::table_text(words::statistics_table(words, levels, ascii)));
    for (const Statistics& level : levels) {
        for (const Statistics& part : level.parts) {
            const Sums sums = difficulty_of(part.contest.level) == 2
                                  ? store.sums(part.contest, call.player())
                                  : Sums();
            for (const auto& [name, sum] :
                 {std::pair{"bests.sum", sums.standard}, {"bests.world_sum", sums.world}}) {
                if (sum) {
                    call.print(words("bests.sum_up_to", words(name),
                                     words::contest_title(words, part.contest),
                                     words::exact_time(words, *sum)));
                }
            }
        }
    }
    call.say(words::about_times(words, levels));
}

} // namespace

int stats_command(const Invocation& call) {
    const std::optional<Level> level = call.arguments.level();
    call.with_store([&](store::Store& store) {
        std::vector<Statistics> levels = store.statistics(call.player());
        if (level) {
            std::erase_if(levels,
                          [&](const Statistics& one) { return one.contest.level != level; });
            levels.resize(1, {{.level = *level}});
        }
        if (!call.arguments.has("--json")) {
            print_statistics(call, store, levels);
            return;
        }
        for (const Statistics& one : levels) {
            // A level that has only imported games is listed when it is asked for.
            if (level || one.games > 0 ||
                std::ranges::count(standard_levels, one.contest.level) > 0) {
                call.print(line_of(split_statistics_json(call, store, one)));
            }
        }
    });
    return 0;
}

} // namespace mines::commands
