#pragma once

#include "mines/core/playback.hpp"
#include "platform/canvas/input.hpp"

namespace mines::screens {

/// Runs a playback against the clock, at a chosen speed.
class ReplayPlayer {
public:
    explicit ReplayPlayer(Recording recording) : playback_(std::move(recording)) {}

    [[nodiscard]] const Playback& playback() const { return playback_; }
    [[nodiscard]] bool is_playing() const { return since_.has_value(); }
    [[nodiscard]] double speed() const { return quarters_ / 4.0; }
    /// The time on the recorded game's clock, whatever the playback speed.
    [[nodiscard]] Millis time() const { return time_; }
    [[nodiscard]] Millis duration() const { return time_after(playback_.length()); }

    /// Starts playing. If the replay is at its end, it starts again from the beginning.
    void play(Instant now);
    void stop() { since_.reset(); }
    /// Jumps to the position after that many steps, and stops playing.
    void seek(int position);
    void change_speed(bool faster, Instant now);

    void tick(Instant now);
    [[nodiscard]] std::optional<Instant> wake_at(Instant now) const;

private:
    [[nodiscard]] Millis time_after(int position) const;

    Playback playback_;
    Millis time_{};
    Millis time_at_start_{};
    std::optional<Instant> since_;
    int quarters_ = 4;
};

} // namespace mines::screens
