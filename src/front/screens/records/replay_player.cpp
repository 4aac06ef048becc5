#include "replay_player.hpp"

namespace mines::screens {

void ReplayPlayer::play(Instant now) {
    if (playback_.position() == playback_.length()) {
        seek(0);
    }
    time_at_start_ = time_;
    since_ = now;
}

void ReplayPlayer::seek(int position) {
    stop();
    playback_.seek(position);
    time_ = time_after(playback_.position());
}

void ReplayPlayer::change_speed(bool faster, Instant now) {
    tick(now);
    quarters_ = std::clamp(faster ? quarters_ * 2 : quarters_ / 2, 1, 4 * 64);
    if (is_playing()) {
        play(now);
    }
}

void ReplayPlayer::tick(Instant now) {
    if (!since_) {
        return;
    }
    time_ = time_at_start_ + std::chrono::floor<Millis>((now - *since_) * quarters_ / 4);
    int position = playback_.position();
    while (position < playback_.length() && time_after(position + 1) <= time_) {
        ++position;
    }
    playback_.seek(position);
    if (position == playback_.length()) {
        seek(position);
    }
}

std::optional<Instant> ReplayPlayer::wake_at(Instant now) const {
    if (!since_) {
        return std::nullopt;
    }
    constexpr Millis tick{110}; // Not a round time, or the hundredths would stand still.
    constexpr Millis frame{30};
    return now +
           std::clamp((time_after(playback_.position() + 1) - time_) * 4 / quarters_, frame, tick);
}

Millis ReplayPlayer::time_after(int position) const {
    position = std::min(position, playback_.length());
    return position == 0 ? Millis{} : playback_.entry(position - 1).move.elapsed;
}

} // namespace mines::screens
