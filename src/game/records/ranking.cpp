#include "ranking.hpp"

namespace mines {

std::string_view name_of(Unranked reason) {
    constexpr std::array names{"ranked",   "interrupted", "too_fast", "one_click",
                               "practice", "imported",    "match"};
    return names.at(static_cast<std::size_t>(reason));
}

Unranked cost_of_last_entry(const Recording& recording, const Game& game, bool is_guest) {
    constexpr std::int64_t most_moves_a_second = 15;
    const Entry& last = recording.log.back();
    if (!last.is_move()) {
        return Unranked::practice;
    }
    if (game.status() == Status::won && game.time() == Millis{} && last.move.verb == Verb::reveal &&
        first_reveal(recording) == last.move.at) {
        return Unranked::one_click;
    }
    const bool is_too_fast =
        std::chrono::seconds(recording.clicks.total()) > most_moves_a_second * game.time();
    return is_guest && game.is_over() && is_too_fast ? Unranked::too_fast : Unranked::no;
}

} // namespace mines
