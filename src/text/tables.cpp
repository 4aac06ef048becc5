#include "mines/text/tables.hpp"

#include "mines/text/figures.hpp"
#include "mines/unicode/utf8.hpp"
#include "mines/unicode/width.hpp"

#include <fmt/format.h>

#include <ctime>

namespace mines::text {
namespace {

using Cells = std::vector<std::string>;

/// `sides` has '<' or '>' for each column.
Table lined_up(const Words& words, std::initializer_list<const char*> headings,
               std::string_view sides, std::vector<Cells> rows) {
    Cells& top = *rows.emplace(rows.begin());
    for (const char* heading : headings) {
        top.push_back(words(heading));
    }
    Table table(rows.size());
    for (std::size_t column = 0; column < sides.size(); ++column) {
        int width = 0;
        for (const Cells& row : rows) {
            width = std::max(width, unicode::width(row[column]));
        }
        const auto align = sides[column] == '<' ? unicode::padded : unicode::right_aligned;
        for (std::size_t i = 0; i < rows.size(); ++i) {
            table[i].append(column > 0 ? 2 : 0, ' ') += align(rows[i][column], width);
        }
    }
    for (std::string& line : table) {
        line.erase(line.find_last_not_of(' ') + 1);
    }
    return table;
}

std::string formatted(Date date, const char* format, bool in_utc) {
    const std::time_t seconds = date.time_since_epoch().count() / 1000;
    const std::tm* const parts = in_utc ? std::gmtime(&seconds) : std::localtime(&seconds);
    std::string text(64, '\0');
    text.resize(parts == nullptr ? 0 : std::strftime(text.data(), text.size(), format, parts));
    return text;
}

std::string date_text(Date date) {
    return formatted(date, "%Y-%m-%d", false);
}

std::string player_cell(const Summary& game, int columns) {
    return unicode::shortened(unicode::printable(game.player), columns);
}

std::string time_cell(std::optional<Millis> time) {
    return time ? exact_time(*time) : "-";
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

} // namespace

Table leaderboard_table(const Words& words, std::span<const Summary> leaders) {
    std::vector<Cells> rows;
    for (const Summary& game : leaders) {
        const Result result{.time = game.time, .metrics = {.solved_bbbv = game.bbbv}};
        rows.push_back({std::to_string(rows.size() + 1), player_cell(game, 32),
                        exact_time(game.time), decimal(result.bbbv_per_second(), 2),
                        date_text(game.date)});
    }
    return lined_up(words,
                    {"table.place", "table.player", "table.time", "table.speed", "table.date"},
                    "><>><", std::move(rows));
}

Table history_table(const Words& words, std::span<const Summary> games) {
    std::vector<Cells> rows;
    for (const Summary& game : games) {
        rows.push_back(
            {std::to_string(game.id), date_text(game.date), player_cell(game, 12),
             game.contest.day > 0 ? words("menu.daily") : level_title(words, game.contest.level),
             words("outcome." + std::string(name_of(game.outcome))), clock_time(game.time),
             words(game.ranked ? "game.ranked" : "game.practice")});
    }
    return lined_up(words,
                    {"table.id", "table.date", "table.player", "table.level", "table.outcome",
                     "table.time", "table.kind"},
                    "><<<<><", std::move(rows));
}

Table statistics_table(const Words& words, std::span<const Statistics> levels, bool ascii) {
    std::vector<Cells> rows;
    for (const Statistics& level : levels) {
        rows.push_back({level_title(words, level.level), std::to_string(level.games),
                        percent(level.win_rate()), std::to_string(level.streak),
                        std::to_string(level.longest_streak), time_cell(level.best()),
                        time_cell(level.median()), chart_of(level.recent(), ascii)});
    }
    return lined_up(words,
                    {"table.level", "table.games", "table.won", "table.streak", "table.longest",
                     "table.best", "table.median", "table.recent"},
                    "<>>>>>><", std::move(rows));
}

std::string contest_title(const Words& words, const Contest& contest) {
    if (contest.day > 0) {
        return words("contest.daily", day_text(contest.day));
    }
    std::string title = level_title(words, contest.level);
    if (contest.no_guess) {
        title = words("contest.no_guess", title);
    }
    return contest.first_click == FirstClick::safe ? words("contest.safe", title) : title;
}

std::string timestamp(Date date) {
    return formatted(date, "%Y-%m-%dT%H:%M:%SZ", true);
}

std::string day_text(int day) {
    return fmt::format("{}-{:02}-{:02}", day / 10000, day / 100 % 100, day % 100);
}

} // namespace mines::text
