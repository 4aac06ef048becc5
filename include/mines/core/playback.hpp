#pragma once

#include "mines/core/recording.hpp"

namespace mines {

/// A recording that can be wound both ways. A step is what one key did: a move or an undo.
class Playback {
public:
    explicit Playback(Recording recording);

    [[nodiscard]] const Recording& recording() const { return recording_; }
    [[nodiscard]] int length() const { return static_cast<int>(starts_.size()) - 1; }
    /// Returns the log entry with which a step begins. Steps count from 0.
    [[nodiscard]] const Entry& entry(int step) const { return recording_.log[starts_[step]]; }

    /// How many steps have been played.
    [[nodiscard]] int position() const { return position_; }
    [[nodiscard]] const Game& game() const { return game_; }
    /// Returns the log entries of the steps that have been played.
    [[nodiscard]] std::span<const Entry> played() const {
        return std::span(recording_.log).first(starts_[position_]);
    }
    /// Returns those of the next step. The help that followed it comes with them.
    [[nodiscard]] std::span<const Entry> next_entries() const {
        return std::span(recording_.log).first(starts_[position_ + 1]).subspan(starts_[position_]);
    }
    void seek(int position);
    /// True if the next step is a click that changes nothing.
    [[nodiscard]] bool is_next_wasted() const;

private:
    Recording recording_;
    std::vector<std::size_t> starts_; // The log index of each step, and then the log's length.
    Game game_;
    int position_ = 0;
};

/// Lists the steps whose click changed nothing.
[[nodiscard]] std::vector<int> wasted_steps(const Recording& recording);

} // namespace mines
