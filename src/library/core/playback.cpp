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

} // namespace mines
