#include "tables.hpp"

#include "figures.hpp"
#include "library/unicode/utf8.hpp"
#include "library/unicode/width.hpp"
#include "matches.hpp"

namespace mines::words {
namespace {

std::string player_cell(const Summary& game, int columns) {
    return unicode::shortened(unicode::printable(game.player), columns);
}

std::string time_cell(const Words& words, std::optional<Millis> time) {
    return time ? exact_time(words, *time) : "-";
}

/// A taller bar is a slower game.
std::string chart_of(std::span<const Millis> times, bool ascii) {
    const std::u32string_view bars = ascii ? U"_.-=*#" : U"▁▂▃▄▅▆▇";
    std::u32string chart;
    for (const Millis time : times) {
        const auto [fastest, slowest] = std::ranges::minmax(times);
        chart += bars[(time - fastest) * (std::ssize(bars) - 1) /
                      std::max(slowest - fastest, Millis{1})];
    }
    return unicode::encode(chart);
}

std::string kind_of(const Words& words, const Summary& game) {
    return game.mode != Mode::solo ? words("mode." + std::string(name_of(game.mode)))
                                   : unranked_title(words, game.unranked);
}

std::string best_cell(const Words& words, const std::optional<GameFigures>& best) {
    const std::string time = best ? exact_time(words, best->time) : "-";
    return best && best->is_imported() ? words("records.imported_time", time) : time;
}

Cell result_cell(const Words& words, const Summary& game) {
    constexpr std::array losses{"outcome.lost", "lost_to.blunder", "lost_to.poor_guess",
                                "lost_to.bad_luck", "lost_to.opening_gamble"};
    return {game.outcome == Outcome::lost
                ? words(losses.at(static_cast<std::size_t>(game.loss.value_or(Loss::none))))
                : outcome_text(words, game.outcome),
            tone_of(game.outcome)};
}

/// The rows of the table of statistics: each level's parts, or the level itself if it has none.
std::vector<Statistics> parts_of(std::span<const Statistics> levels) {
    std::vector<Statistics> parts;
    for (const Statistics& level : levels) {
        level.parts.empty()
            ? parts.push_back(level)
            : void(parts.insert(parts.end(), level.parts.begin(), level.parts.end()));
    }
    return parts;
}

} // namespace

std::string about_times(const Words& words, std::span<const Statistics> levels) {
    const bool has_mark = std::ranges::any_of(
        levels, [](const Statistics& level) { return level.best_imported.has_value(); });
    return words.sentences(
        std::array{words("records.about_times"), has_mark ? words("records.imported_best") : ""});
}

std::string day_summary(const Words& words, std::span<const Summary> games) {
    int finished = 0;
    int won = 0;
    std::vector<Millis> times;
    for (const Summary& game : games) {
        const bool is_won = game.outcome == Outcome::won;
        finished += is_won || (game.outcome == Outcome::lost && !game.is_restart()) ? 1 : 0;
        won += is_won ? 1 : 0;
        times.insert(times.end(), is_won && game.is_ranked() ? 1 : 0, game.time);
    }
    if (games.empty()) {
        return words("today.none");
    }
    const std::string best = times.empty() ? "" : exact_time(words, std::ranges::min(times));
    return words.sentences(std::array{
        words("today.counts", words.count("today.starts", std::ssize(games)), finished, won),
        times.empty() ? ""
                      : words(times.size() > 2 ? "today.times" : "today.best", best,
                              clock_time(words, median_of(times).value()))});
}

std::string games_summary(const Words& words, const Statistics& all) {
    return words.sentences(std::array{
        all.games > 0 ? words("bests.counts", words.count("bests.games", all.games), all.wins,
                              percent(words, all.win_rate()))
                      : "",
        all.times.size() > 2 ? words("bests.median", clock_time(words, all.median().value()))
                             : ""});
}

TableLines leaderboard_table(const Words& words, std::span<const Summary> leaders, int width) {
    constexpr int place_and_time = 18;
    const int longest_name = std::clamp(width - place_and_time, 6, 32);
    std::vector<Cells> rows;
    for (const Summary& game : leaders) {
        rows.push_back({std::to_string(rows.size() + 1), player_cell(game, longest_name),
                        exact_time(words, game.time), speed_text(words, game.bbbv_per_second()),
                        cut_percent(words, game.efficiency()), date_text(words, game.date)});
    }
    return lined_up(words,
                    {{"table.place", '>'},
                     {"table.player", '<'},
                     {"table.time", '>'},
                     {"table.speed", '>', 1},
                     {"table.efficiency", '>', 2},
                     {"table.date", '<', 3}},
                    std::move(rows), width);
}

TableLines history_table(const Words& words, std::span<const Summary> games,
                         std::vector<int>* widths) {
    std::vector<Cells> rows;
    for (const Summary& game : games) {
        rows.push_back({std::to_string(game.id), date_text(words, game.date), player_cell(game, 12),
                        part_title(words, game.contest), outcome_text(words, game.outcome),
                        exact_time(words, game.time), speed_text(words, game.bbbv_per_second()),
                        cut_percent(words, game.cleared()), kind_of(words, game)});
    }
    return lined_up(words,
                    {{"table.id", '>'},
                     {"table.date", '<', 1},
                     {"table.player", '<', 2},
                     {"table.level", '<'},
                     {"table.outcome", '<'},
                     {"table.time", '>'},
                     {"table.speed", '>', 4},
                     {"table.cleared", '>', 5},
                     {"table.kind", '<', 3}},
                    std::move(rows), words.columns(), widths);
}

TableLines games_table(const Words& words, std::span<const Summary> games,
                       const std::function<int(GameId)>& restarts, GameId best,
                       std::string_view star, int width) {
    std::vector<Cells> rows;
    for (const Summary& game : games) {
        const Cell when{when_text(words, game.date), Tone::muted};
        if (const int run = restarts(game.id); run > 1) {
            rows.push_back(
                {when, {words("records.restarts", run), Tone::muted}, "", "", "", "", ""});
            continue;
        }
        const Cell kind{game.is_ranked() ? "" : kind_of(words, game), Tone::muted};
        const bool is_measured = game.solved_bbbv.has_value();
        rows.push_back({when, result_cell(words, game), exact_time(words, game.time),
                        is_measured ? std::to_string(*game.solved_bbbv) : "",
                        is_measured ? speed_text(words, game.bbbv_per_second()) : "",
                        is_measured ? cut_percent(words, game.efficiency()) : "",
                        game.id == best ? Cell(words("records.best", star), Tone::best) : kind});
    }
    return lined_up(words,
                    {{"table.when", '<', 2},
                     {"table.result", '<'},
                     {"table.time", '>'},
                     {"table.bbbv", '>', 5},
                     {"table.speed", '>', 3},
                     {"table.efficiency", '>', 4},
                     {nullptr, '<', 1}},
                    std::move(rows), width);
}

TableLines statistics_table(const Words& words, std::span<const Statistics> levels, bool ascii) {
    std::vector<Cells> rows;
    for (const Statistics& level : parts_of(levels)) {
        const auto if_played = [&](int figure) {
            return level.games > 0 ? std::to_string(figure) : "-";
        };
        rows.push_back(
            {part_title(words, level.contest), std::to_string(level.games),
             percent(words, level.win_rate()), if_played(level.streak),
             if_played(level.longest_streak), best_cell(words, level.by_time),
             time_cell(words, level.median()), best_cell(words, level.by_time_without_flags),
             level.by_speed ? speed_text(words, level.by_speed->speed()) : "-",
             level.by_efficiency ? cut_percent(words, level.by_efficiency->efficiency()) : "-",
             level.mastery ? std::to_string(*level.mastery) : "-",
             chart_of(level.recent(), ascii)});
    }
    std::vector<Column> columns{
        {"table.level", '<'},         {"table.games", '>'},       {"table.won", '>'},
        {"table.streak", '>', 3},     {"table.longest", '>', 8},  {"table.best", '>'},
        {"table.median", '>', 1},     {"table.no_flags", '>', 6}, {"table.speed", '>', 2},
        {"table.efficiency", '>', 5}, {"table.mastery", '>', 7},  {"table.recent", '<', 4}};
    for (auto i = std::ssize(columns) - 1; i > 0; --i) { // A figure with no data is not shown.
        if (std::ranges::all_of(rows, [&](const Cells& row) {
                return row[i].text.empty() || row[i].text == "-";
            })) {
            columns.erase(columns.begin() + i);
            std::ranges::for_each(rows, [&](Cells& row) { row.erase(row.begin() + i); });
        }
    }
    return lined_up(words, columns, std::move(rows), words.columns());
}

TableLines daily_table(const Words& words, std::span<const Summary> games, int width) {
    std::vector<Cells> rows;
    int place = 0;
    for (const Summary& game : games) {
        rows.push_back({game.is_ranked() ? std::to_string(++place) : "-",
                        player_cell(game, 20),
                        {outcome_text(words, game.outcome), tone_of(game.outcome)},
                        exact_time(words, game.time),
                        cut_percent(words, game.cleared()),
                        kind_of(words, game)});
    }
    return lined_up(words,
                    {{"table.place", '>'},
                     {"table.player", '<'},
                     {"table.outcome", '<'},
                     {"table.time", '>'},
                     {"table.cleared", '>', 1},
                     {"table.kind", '<', 2}},
                    std::move(rows), width);
}

TableLines rivals_table(const Words& words, std::span<const Rivalry> rivals, int width) {
    std::vector<Cells> rows;
    for (const Rivalry& rival : rivals) {
        rows.push_back({player_title(words, rival.player, 32), std::to_string(rival.won),
                        std::to_string(rival.lost), std::to_string(rival.cleared_together),
                        std::to_string(rival.played_together)});
    }
    return lined_up(words,
                    {{"table.rival", '<'},
                     {"table.races_won", '>'},
                     {"table.lost", '>'},
                     {"table.coops_cleared", '>', 1},
                     {"table.coops", '>', 2}},
                    std::move(rows), width);
}

TableLines players_table(const Words& words, std::span<const Member> players) {
    std::vector<Cells> rows;
    for (const Member& player : players) {
        const std::string seen = player.last_seen ? date_text(words, *player.last_seen) : "";
        rows.push_back({unicode::printable(player.name), std::to_string(player.games),
                        std::to_string(player.keys.size()),
                        player.is_online ? words("club.is_online") : seen});
    }
    return lined_up(words,
                    {{"table.player", '<'},
                     {"table.games", '>'},
                     {"table.keys", '>'},
                     {"table.last_seen", '<'}},
                    std::move(rows), words.columns());
}

std::string online_text(const Words& words, std::span<const std::string> names) {
    constexpr std::size_t most_named = 4;
    std::vector<std::string> shown;
    for (const std::string& name : names.first(std::min(names.size(), most_named))) {
        shown.push_back(unicode::shortened(unicode::printable(name), 12));
    }
    return names.empty() ? ""
                         : words(names.size() > most_named ? "club.online_and_more" : "club.online",
                                 words.list(shown), names.size() - shown.size());
}

std::string best_text(const Words& words, std::string_view sentence,
                      const std::optional<Summary>& best) {
    return best ? words(sentence, unicode::shortened(unicode::printable(best->player), 12),
                        exact_time(words, best->time))
                : "";
}

} // namespace mines::words
