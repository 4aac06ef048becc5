#include "tables.hpp"

#include "figures.hpp"
#include "library/unicode/typed.hpp"
#include "library/unicode/utf8.hpp"
#include "library/unicode/width.hpp"
#include "matches.hpp"

namespace mines::words {
namespace {

using Cells = std::vector<std::string>;

constexpr int column_gap = 2;

struct Column {
    const char* heading;
    char side;         // '<' or '>'.
    int gives_way = 0; // Where room is short, the highest goes first. 0 stays.
    int width = 0;
};

void leave_out_columns(std::vector<Column>& columns, std::vector<Cells>& rows, int room) {
    room += column_gap;
    for (const Column& column : columns) {
        room -= column.width + column_gap;
    }
    while (room < 0) {
        const auto least = std::ranges::max_element(columns, {}, &Column::gives_way);
        if (least->gives_way == 0) {
            return;
        }
        room += least->width + column_gap;
        for (Cells& row : rows) {
            row.erase(row.begin() + (least - columns.begin()));
        }
        columns.erase(least);
    }
}

/// By ear, each figure comes after its heading, and there is no line of headings.
TableLines read_out(const Words& words, std::span<const Column> columns,
                    std::span<const Cells> rows) {
    TableLines table(1);
    for (const Cells& row : rows) {
        Cells parts;
        for (std::size_t i = 0; i < columns.size(); ++i) {
            if (std::ranges::any_of(unicode::decode(row[i]), unicode::is_letter_or_digit)) {
                parts.push_back(words("speech.figure", words(columns[i].heading), row[i]));
            }
        }
        table.push_back(words("speech.sentence", words.list(parts)));
    }
    return table;
}

TableLines lined_up(const Words& words, std::vector<Column> columns, std::vector<Cells> rows,
                    int room, std::vector<int>* widths = nullptr) {
    if (words.is_spoken()) {
        return read_out(words, columns, rows);
    }
    Cells& top = *rows.emplace(rows.begin());
    for (std::size_t i = 0; i < columns.size(); ++i) {
        top.push_back(words(columns[i].heading));
        for (const Cells& row : rows) {
            columns[i].width = std::max(columns[i].width, unicode::width(row[i]));
        }
        if (widths != nullptr) {
            widths->resize(columns.size());
            columns[i].width = (*widths)[i] = std::max(columns[i].width, (*widths)[i]);
        }
    }
    leave_out_columns(columns, rows, room);
    TableLines table;
    for (const Cells& row : rows) {
        std::string& line = table.emplace_back();
        for (std::size_t i = 0; i < columns.size(); ++i) {
            const auto align = columns[i].side == '<' ? unicode::padded : unicode::right_aligned;
            line.append(i > 0 ? column_gap : 0, ' ') += align(row[i], columns[i].width);
        }
        line.erase(line.find_last_not_of(' ') + 1);
    }
    return table;
}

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
    if (game.imported) {
        return words("game.imported");
    }
    if (game.mode != Mode::solo) {
        return words("mode." + std::string(name_of(game.mode)));
    }
    return words(game.ranked ? "game.ranked" : "game.practice");
}

bool is_best_imported(const Statistics& level) {
    return level.best_imported && level.best_imported < level.best().value_or(Millis::max());
}

} // namespace

std::string about_times(const Words& words, std::span<const Statistics> levels) {
    const bool has_mark = std::ranges::any_of(parts_of(levels), is_best_imported);
    return words.sentences(
        std::array{words("records.about_times"), has_mark ? words("records.imported_best") : ""});
}

TableLines leaderboard_table(const Words& words, std::span<const Summary> leaders, int width) {
    constexpr int place_and_time = 18;
    const int longest_name = std::clamp(width - place_and_time, 6, 32);
    std::vector<Cells> rows;
    for (const Summary& game : leaders) {
        rows.push_back({std::to_string(rows.size() + 1), player_cell(game, longest_name),
                        exact_time(words, game.time), decimal(words, game.bbbv_per_second(), 2),
                        date_text(words, game.date)});
    }
    return lined_up(words,
                    {{"table.place", '>'},
                     {"table.player", '<'},
                     {"table.time", '>'},
                     {"table.speed", '>', 2},
                     {"table.date", '<', 1}},
                    std::move(rows), width);
}

TableLines history_table(const Words& words, std::span<const Summary> games, int width,
                         std::vector<int>* widths) {
    std::vector<Cells> rows;
    for (const Summary& game : games) {
        rows.push_back(
            {std::to_string(game.id), date_text(words, game.date), player_cell(game, 12),
             game.contest.day > 0 ? words("menu.daily") : level_title(words, game.contest.level),
             words("outcome." + std::string(name_of(game.outcome))), exact_time(words, game.time),
             decimal(words, game.bbbv_per_second(), 2), cleared_text(words, game.cleared()),
             kind_of(words, game)});
    }
    return lined_up(words,
                    {{"table.id", '>', 5},
                     {"table.date", '<', 3},
                     {"table.player", '<', 6},
                     {"table.level", '<'},
                     {"table.outcome", '<'},
                     {"table.time", '>'},
                     {"table.speed", '>', 2},
                     {"table.cleared", '>', 1},
                     {"table.kind", '<', 4}},
                    std::move(rows), width, widths);
}

TableLines statistics_table(const Words& words, std::span<const Statistics> levels, bool ascii,
                            int width) {
    std::vector<Cells> rows;
    for (const Statistics& level : parts_of(levels)) {
        const auto if_played = [&](int figure) {
            return level.games > 0 ? std::to_string(figure) : "-";
        };
        rows.push_back({part_title(words, level.contest), std::to_string(level.games),
                        percent(words, level.win_rate()), if_played(level.streak),
                        if_played(level.longest_streak),
                        is_best_imported(level)
                            ? words("records.imported_time", time_cell(words, level.best_imported))
                            : time_cell(words, level.best()),
                        time_cell(words, level.median()), decimal(words, level.best_speed, 2),
                        if_played(level.mastery), chart_of(level.recent(), ascii)});
    }
    std::vector<Column> columns{{"table.level", '<'},      {"table.games", '>', 1},
                                {"table.won", '>'},        {"table.streak", '>', 3},
                                {"table.longest", '>', 5}, {"table.best", '>'},
                                {"table.median", '>', 2},  {"table.speed", '>', 6},
                                {"table.mastery", '>', 7}, {"table.recent", '<', 4}};
    for (auto i = std::ssize(columns) - 1; i > 0; --i) { // A figure with no data is not shown.
        if (std::ranges::all_of(
                rows, [&](const Cells& row) { return row[i].empty() || row[i] == "-"; })) {
            columns.erase(columns.begin() + i);
            std::ranges::for_each(rows, [&](Cells& row) { row.erase(row.begin() + i); });
        }
    }
    return lined_up(words, columns, std::move(rows), width);
}

std::vector<Statistics> parts_of(std::span<const Statistics> levels) {
    std::vector<Statistics> parts;
    for (const Statistics& level : levels) {
        const Contest plain{.level = level.level};
        const bool is_always_listed = std::ranges::count(standard_levels, level.level) > 0;
        if (level.parts.empty()) {
            parts.push_back(level);
            parts.back().contest = level.contest.level == level.level ? level.contest : plain;
        } else if (is_always_listed && level.parts.front().contest != plain) {
            parts.push_back({.level = level.level, .contest = plain});
        }
        parts.insert(parts.end(), level.parts.begin(), level.parts.end());
    }
    return parts;
}

TableLines daily_table(const Words& words, std::span<const Summary> games, int width) {
    std::vector<Cells> rows;
    int place = 0;
    for (const Summary& game : games) {
        rows.push_back({game.ranked ? std::to_string(++place) : "-", player_cell(game, 20),
                        words("outcome." + std::string(name_of(game.outcome))),
                        exact_time(words, game.time), cleared_text(words, game.cleared()),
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
                        player.is_online ? words("club.is_online") : seen});
    }
    return lined_up(words, {{"table.player", '<'}, {"table.games", '>'}, {"table.last_seen", '<'}},
                    std::move(rows), any_width);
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
