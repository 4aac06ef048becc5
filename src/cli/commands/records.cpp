#include "records.hpp"

#include "../json.hpp"
#include "mines/store/internal/matches.hpp"
#include "mines/term/system.hpp"
#include "mines/text/internal/matches.hpp"
#include "mines/text/tables.hpp"

#include <set>

namespace mines::cli {
namespace {

constexpr int places_shown = 10;
constexpr int places_in_json = 100;

Json json_or_null(std::optional<double> value) {
    return value ? Json(*value) : Json();
}

Json summary_json(const Summary& game) {
    const Contest& contest = game.contest;
    return {{"id", game.id},
            {"player", game.player},
            {"level", name_of(contest.level)},
            {"shape", name_of(contest.level.size.shape)},
            {"mode", name_of(game.mode)},
            {"outcome", name_of(game.outcome)},
            {"moves", game.moves},
            {"time_ms", game.time.count()},
            {"ranked", game.ranked},
            {"imported", game.imported},
            {"bbbv_per_second", json_or_null(game.bbbv_per_second())},
            {"cleared", json_or_null(game.cleared())},
            {"bbbv", game.bbbv > 0 ? Json(game.bbbv) : Json()},
            {"date", text::timestamp(game.date)},
            {"first_click", name_of(contest.first_click)},
            {"no_guess", contest.no_guess},
            {"daily", contest.day > 0 ? Json(text::day_text(contest.day)) : Json()}};
}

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
                 {"no_guess", part.contest.no_guess}};
        one.update(statistics_json(part));
        json["parts"].push_back(std::move(one));
    }
    return json;
}

/// The first places, and after them each other player's best.
void print_scores_json(const Invocation& call, store::Store& store, const Contest& contest) {
    std::set<std::string> listed;
    const auto print = [&](const Summary& game, int place) {
        Json score = summary_json(game);
        score["place"] = place;
        score["personal_best"] = listed.insert(game.player).second;
        call.print(line_of(score));
    };
    int place = 0;
    for (const Summary& game :
         store.leaderboard(contest, call.arguments.has("--all") ? std::numeric_limits<int>::max()
                                                                : places_in_json)) {
        print(game, ++place);
    }
    for (const Summary& game : store.best_of_each(contest, places_in_json)) {
        if (!listed.contains(game.player)) {
            print(game, store.standing(game.id).value_or(store::Standing()).place);
        }
    }
}

void print_leaderboard(const Invocation& call, store::Store& store, const Contest& contest) {
    if (call.arguments.has("--json")) {
        print_scores_json(call, store, contest);
        return;
    }
    const std::vector<Summary> wins =
        call.arguments.has("--all") ? store.leaderboard(contest, std::numeric_limits<int>::max())
                                    : store.best_of_each(contest, places_shown);
    call.print(text::contest_title(call.words, contest));
    call.print(text::joined(text::leaderboard_table(call.words, wins), "\n"));
    call.print("");
}

} // namespace

int scores_command(const Invocation& call) {
    const bool daily = call.arguments.is_daily();
    const std::optional<Level> level = call.arguments.level();
    call.with_store([&](store::Store& store) {
        std::vector<Contest> contests = store.contests();
        std::erase_if(contests, [&](const Contest& contest) {
            return contest.day > 0 ? level.has_value() : daily || (level && contest.level != level);
        });
        for (const Contest& contest : contests) {
            print_leaderboard(call, store, contest);
        }
        if (contests.empty() && !call.arguments.has("--json")) {
            call.print(call.words("records.no_scores"));
        }
    });
    return 0;
}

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
    const bool ascii = call.settings.ascii || !term::adopt_locale() || !term::has_symbols();
    call.print(call.words("records.statistics_of", call.player()));
    call.print(text::joined(text::statistics_table(call.words, levels, ascii), "\n"));
    call.print(call.words("records.about_times"));
    return 0;
}

int rivals_command(const Invocation& call) {
    constexpr std::array kinds{"person", "bot", "ghost"};
    constexpr int any_width = 1000;
    std::vector<match::Rivalry> rivals;
    call.with_store(
        [&](store::Store& store) { rivals = store::Matches(store).rivalries(call.player()); });
    if (!call.arguments.has("--json")) {
        call.print(rivals.empty()
                       ? call.words("together.no_record")
                       : text::joined(text::rivals_table(call.words, rivals, any_width), "\n"));
        return 0;
    }
    for (const match::Rivalry& rival : rivals) {
        call.print(line_of({{"rival", rival.player.name},
                            {"kind", kinds.at(static_cast<std::size_t>(rival.player.kind))},
                            {"won", rival.won},
                            {"lost", rival.lost},
                            {"coops", rival.played_together},
                            {"coops_cleared", rival.cleared_together}}));
    }
    return 0;
}

int history_command(const Invocation& call) {
    constexpr int page = 1000;
    call.with_store([&](store::Store& store) {
        std::vector<Summary> games = store.history_page(call.arguments.player(), {}, page);
        if (games.empty() && !call.arguments.has("--json")) {
            call.print(call.words("records.no_games"));
        }
        for (std::vector<int> widths; !games.empty();
             games = store.history_page(call.arguments.player(), games.back().id, page)) {
            if (call.arguments.has("--json")) {
                for (const Summary& game : games) {
                    call.print(line_of(summary_json(game)));
                }
            } else {
                const std::size_t headings = widths.empty() ? 0 : 1; // They have been printed.
                const text::Table table = text::history_table(call.words, games, widths);
                call.print(text::joined(std::span(table).subspan(headings), "\n"));
            }
        }
    });
    return 0;
}

} // namespace mines::cli
