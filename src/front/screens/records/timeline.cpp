#include "timeline.hpp"

namespace mines::screens {

double share_after(const Playback& playback, int position) {
    if (position == 0) {
        return 0;
    }
    const std::chrono::duration<double> whole = playback.entry(playback.length() - 1).move.elapsed;
    return whole.count() > 0
               ? std::clamp(playback.entry(position - 1).move.elapsed / whole, 0.0, 1.0)
               : 1.0 * position / playback.length();
}

std::vector<BarMark> timeline_marks(const Playback& playback,
                                    std::span<const solver::Judgement> judgements,
                                    std::span<const int> wasted) {
    std::vector<BarMark> marks;
    for (const int step : wasted) {
        marks.push_back({share_after(playback, step + 1), U'x', Role::rim, true});
    }
    for (int step = 0; step < std::ssize(judgements); ++step) {
        if (judgements[step].is_gamble()) {
            const bool is_blunder = judgements[step].is_error();
            marks.push_back({share_after(playback, step + 1), is_blunder ? U'!' : U'?',
                             is_blunder ? Role::bad : Role::warning});
        }
    }
    std::ranges::stable_partition(marks,
                                  [](const BarMark& mark) { return mark.role != Role::bad; });
    return marks;
}

int position_in_column(const Playback& playback, std::span<const solver::Judgement> judgements,
                       int column, int columns) {
    const auto weight_of = [&](int position) {
        const bool is_marked = position > 0 && position <= std::ssize(judgements) &&
                               judgements[position - 1].is_gamble();
        return is_marked ? 1 + static_cast<int>(judgements[position - 1].is_error()) : 0;
    };
    int last = 0;
    std::optional<int> marked;
    for (int position = 1; position <= playback.length(); ++position) {
        const int own = column_of(share_after(playback, position), columns);
        last = own <= column ? position : last;
        if (own == column && weight_of(position) > (marked ? weight_of(*marked) : 0)) {
            marked = position;
        }
    }
    return marked.value_or(last);
}

} // namespace mines::screens
