#pragma once

#include "mines/core/metrics.hpp"
#include "support/network.hpp"

namespace mines::test {

/// The rival's own board, after a race against someone who makes no move.
inline Recording race_of(const Rival& rival, Level level, Seed seed,
                         together::LobbyConfig config = {}) {
    Party party(std::move(config), seed);
    together::Client& idle = party.open({Mode::race, level, 2}, {rival});
    party.pass(std::chrono::hours(2));
    idle.leave(party.network.now);
    return idle.view().record().value().board_of(1);
}

struct BotFigures {
    double bbbv_per_second = 0;
    double hits_a_game = 0;
};

inline BotFigures figures_of_bot(int strength, Level level, int games) {
    double bbbv = 0;
    double hits = 0;
    std::chrono::duration<double> time{};
    for (int game = 0; game < games; ++game) {
        const Recording board = race_of(bot_rival(strength), level, game);
        const Game end = game_at_end(board);
        bbbv += measure(*board.layout, end.view()).solved_bbbv;
        hits += end.hits();
        time += end.time();
    }
    return {bbbv / time.count(), hits / games};
}

} // namespace mines::test
