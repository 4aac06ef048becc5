#include "habits.hpp"

namespace mines::learn {

using Cause = TimeCost::Cause;

void Habits::watch(const Playback& playback, double seconds, bool is_simplest) {
    const Game& game = playback.game();
    const Move move = playback.entry(playback.position()).move;
    Click click{seconds, is_simplest};
    if (playback.is_next_wasted()) {
        click.waste = Cause::wasted_clicks;
    } else if (move.verb == Verb::flag) {
        click.waste = Cause::spare_flags;                    // Until a chord uses it.
        for (const Entry& entry : playback.next_entries()) { // One press may set several.
            flagged_by_[entry.move.at] = clicks_.size();
        }
    } else if (move.verb == Verb::chord) {
        for (const Position at : game.size().around(move.at)) {
            if (const auto flag = flagged_by_.find(at);
                flag != flagged_by_.end() && game.face_at(at) == Face::flag) {
                clicks_[flag->second].waste.reset();
            }
        }
    }
    clicks_.push_back(click);
}

std::vector<TimeCost> Habits::costs_of(std::span<const Habits> games) {
    constexpr double pause_from = 2.5; // Times the usual move. Up to there, moves just vary.
    constexpr double least_seconds = 0.05;
    std::vector<TimeCost> costs{{Cause::wasted_clicks}, {Cause::pauses}, {Cause::spare_flags}};
    const auto add = [&, share = 1.0 / static_cast<double>(games.size())](Cause cause,
                                                                          double seconds) {
        TimeCost& cost = *std::ranges::find(costs, cause, &TimeCost::cause);
        cost.seconds += share * seconds;
        cost.moves += share;
    };
    for (const Habits& game : games) {
        std::vector<Click> simplest;
        std::ranges::copy_if(game.clicks_, std::back_inserter(simplest), &Click::is_simplest);
        const auto middle = simplest.begin() + std::ssize(simplest) / 2;
        std::ranges::nth_element(simplest, middle, {}, &Click::seconds);
        const double usual = middle->seconds;
        for (const Click& click : game.clicks_) {
            // What a flag takes beyond the usual move is thought, which another cause counts.
            if (click.waste) {
                add(*click.waste, click.waste == Cause::spare_flags ? std::min(click.seconds, usual)
                                                                    : click.seconds);
            }
            if (click.is_simplest && click.seconds > pause_from * usual) {
                add(Cause::pauses, click.seconds - pause_from * usual);
            }
        }
    }
    std::erase_if(costs, [](const TimeCost& cost) { return cost.seconds < least_seconds; });
    return costs;
}

} // namespace mines::learn
