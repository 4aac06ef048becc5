#include "mines/core/playback.hpp"

namespace mines {

Playback::Playback(Recording recording)
    : recording_(std::move(recording)), game_(game_at_start(recording_)) {
    for (std::size_t i = 0; i < recording_.log.size(); ++i) {
        const Entry::Kind kind = recording_.log[i].kind;
        if (kind == Entry::Kind::move || kind == Entry::Kind::undo) {
            starts_.push_back(i);
        }
    }
    starts_.push_back(recording_.log.size());
}

void Playback::seek(int position) {
    position = std::clamp(position, 0, length());
    const std::span<const Entry> log = std::span(recording_.log).first(starts_[position]);
    std::span<const Entry> ahead = log.subspan(starts_[std::min(position_, position)]);
    std::vector<Entry> from_start;
    if (position < position_ || std::ranges::count(ahead, Entry::Kind::undo, &Entry::kind) > 0) {
        game_ = game_at_start(recording_); // The rules run one way only.
        ahead = from_start = surviving_moves(log);
    }
    for (const Entry& next : ahead) {
        if (next.is_move()) {
            game_.play(next.move);
        }
    }
    position_ = position;
}

bool Playback::is_next_wasted() const {
    const Entry& next = entry(position_);
    return next.is_move() && (next.move.verb == Verb::flag ? game_.view().is_open(next.move.at)
                                                           : game_.targets_of(next.move).empty());
}

std::vector<int> wasted_steps(const Recording& recording) {
    std::vector<int> steps;
    Playback playback(recording);
    for (int step = 0; step < playback.length(); playback.seek(++step)) {
        steps.insert(steps.end(), playback.is_next_wasted() ? 1 : 0, step);
    }
    return steps;
}

} // namespace mines
