#pragma once

#include "game_rows.hpp"
#include "stored_enums.hpp"

/// Reading games as summaries, without their moves.
namespace mines::store {

inline constexpr std::string_view summary_columns =
    "width, height, shape, mines, day, first_click, no_guess, id, player, outcome, unranked, "
    "moves, time, bbbv, date, opened, solved_bbbv, origin, clicks, flags, loss, running_at";

[[nodiscard]] inline std::string summaries_where(std::string_view condition) {
    return std::string("SELECT ")
        .append(summary_columns)
        .append(" FROM games WHERE ")
        .append(condition);
}

/// Collects `read(row)` for each game of the query. A null database has no games.
template <class Read>
auto rows_for(Database* database, Read read, const GameQuery& query, std::string_view columns,
              std::string_view rest) {
    std::vector<decltype(read(std::declval<const Query&>()))> found;
    if (database != nullptr) {
        for (Query row = query.select(*database, columns, rest); row.next();) {
            found.push_back(read(row));
        }
    }
    return found;
}

/// Reads an unknown value as the first enumerator, so that one damaged row cannot hide a list.
template <class Enum>
[[nodiscard]] Enum listed_enum_in(const Query& row, int column) {
    return stored_as<Enum>(row.get<std::int64_t>(column)).value_or(Enum{});
}

/// These read a row of `summary_columns`. A level needs its first four, and a contest seven.
[[nodiscard]] inline Level level_in(const Query& row) {
    return {{row.get(0), row.get(1), listed_enum_in<Shape>(row, 2)}, row.get(3)};
}

[[nodiscard]] inline Contest contest_in(const Query& row) {
    return {row.get(4), level_in(row), listed_enum_in<FirstClick>(row, 5),
            listed_enum_in<Dealing>(row, 6)};
}

[[nodiscard]] inline std::optional<Loss> loss_in(const Query& row, int column) {
    return row.is_null(column) ? std::nullopt : std::optional(listed_enum_in<Loss>(row, column));
}

[[nodiscard]] inline Summary summary_in(const Query& row) {
    Summary game{row.get<GameId>(7),
                 row.bytes(8),
                 contest_in(row),
                 listed_enum_in<Outcome>(row, 9),
                 stored_as<Unranked>(row.get(10)).value_or(Unranked::practice),
                 row.get(11),
                 row.get<Millis>(12),
                 row.get(13),
                 Date(row.get<Millis>(14)),
                 row.optional(15),
                 row.optional(16),
                 mode_of(listed_enum_in<Origin>(row, 17)),
                 row.get(18),
                 row.get(19),
                 loss_in(row, 20)};
    // These two depend on when one asks, so they cannot be stored.
    if (game.contest.day > 0 && game.contest.day > today()) {
        game.unranked = Unranked::practice;
    } else if (!row.is_null(21) && !is_back_in_time(Millis(date_now()) - time_in(row, 21))) {
        game.unranked = std::max(game.unranked, Unranked::interrupted);
    }
    return game;
}

[[nodiscard]] inline std::optional<Summary> first_summary(Query row) {
    return row.next() ? std::optional(summary_in(row)) : std::nullopt;
}

} // namespace mines::store
