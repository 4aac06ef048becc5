#pragma once

#include "game/words/tables.hpp"
#include "json.hpp"

namespace mines::commands {

template <class Value>
[[nodiscard]] Json json_or_null(std::optional<Value> value) {
    return value ? Json(*value) : Json();
}

/// A game, as `history` and `scores` print it.
[[nodiscard]] inline Json summary_json(const Summary& game, std::optional<int> wasted_clicks) {
    const Contest& contest = game.contest;
    return {{"id", game.id},
            {"player", game.player},
            {"level", name_of(contest.level)},
            {"shape", name_of(contest.level.size.shape)},
            {"mode", name_of(game.mode)},
            {"outcome", name_of(game.outcome)},
            {"moves", game.moves},
            {"time_ms", game.time.count()},
            {"ranked", game.is_ranked()},
            {"imported", game.is_imported()},
            {"bbbv_per_second", json_or_null(game.bbbv_per_second())},
            {"cleared", json_or_null(game.cleared())},
            {"bbbv", game.bbbv > 0 ? Json(game.bbbv) : Json()},
            {"date", words::timestamp(game.date)},
            {"first_click", name_of(contest.first_click)},
            {"no_guess", rules_of(contest.dealing).is_no_guess},
            {"grade", grade_json(contest.dealing)},
            {"daily", contest.day > 0 ? Json(words::day_text(contest.day)) : Json()},
            {"unranked", game.is_ranked() ? Json() : Json(name_of(game.unranked))},
            {"dealing", rules_of(contest.dealing).name},
            {"clicks", game.clicks},
            {"wasted_clicks", json_or_null(wasted_clicks)},
            {"efficiency", json_or_null(game.efficiency())},
            {"no_flags", game.flags == 0}};
}

} // namespace mines::commands
