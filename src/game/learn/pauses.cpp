#include "pauses.hpp"

#include "mines/core/playback.hpp"

namespace mines::learn {

std::vector<Pause> longest_pauses(const Recording& recording, solver::Budget budget) {
    constexpr std::size_t most = 3;
    constexpr Millis shortest{300};
    Playback playback(recording);
    std::vector<std::pair<Millis, int>> waits;
    const Millis freeze = rules_of(mode_of(recording.origin)).freeze;
    for (int step = 1; step < playback.length(); ++step) {
        Millis wait = playback.entry(step).move.elapsed - playback.entry(step - 1).move.elapsed;
        if (freeze > Millis{}) { // Time spent frozen by a mine is no pause for thought.
            const int hits = playback.game().hits();
            playback.seek(step);
            wait -= playback.game().hits() > hits ? freeze : Millis{};
        }
        if (wait >= shortest && playback.entry(step).is_move()) {
            waits.emplace_back(-wait, step);
        }
    }
    std::ranges::sort(waits);

    std::vector<Pause> pauses;
    for (const auto& [wait, step] : std::span(waits).first(std::min(waits.size(), most))) {
        playback.seek(step);
        if (const Game& game = playback.game(); game.has_started() && !game.is_over()) {
            const auto is_flagged = [&](Position at) { return game.face_at(at) == Face::flag; };
            pauses.push_back(
                {step, -wait,
                 solver::hint_for(game.view(), playback.entry(step).move.at, is_flagged, budget)});
        }
    }
    return pauses;
}

} // namespace mines::learn
