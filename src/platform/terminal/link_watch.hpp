#pragma once

#include "platform/os/instant.hpp"

namespace mines::terminal {

/// Helps sshd to notice that a guest's link has gone silent. sshd probes its client only when it
/// has had nothing to send for a whole second, and a ticking clock never lets that happen.
///
/// So after a quiet spell the terminal is asked for a sign of life. A terminal that is there
/// answers by itself, and nothing changes. Until an answer comes, frames are spaced out, so that
/// sshd can probe. Only sshd ends the session, so a terminal that never answers is merely drawn
/// less often.
class LinkWatch {
public:
    /// A status report, which every terminal since the VT100 gives.
    static constexpr const char* question = "\x1B[5n";

    explicit LinkWatch(Instant now) : heard_at_(now) {}

    /// Call it whenever any byte arrives.
    void hear(Instant now) { *this = LinkWatch(now); }

    /// True once in each quiet spell, when `question` should be sent.
    [[nodiscard]] bool should_ask(Instant now) {
        const bool is_due = !asked_at_ && now - heard_at_ >= quiet_spell;
        asked_at_ = is_due ? now : asked_at_;
        return is_due;
    }

    /// Returns the time until which a frame must wait, or nothing if it may be drawn now.
    [[nodiscard]] std::optional<Instant> hold_frame(Instant now) {
        if (asked_at_ && now - *asked_at_ >= time_to_answer && now < drawn_at_ + pause) {
            return drawn_at_ + pause;
        }
        drawn_at_ = now;
        return std::nullopt;
    }

private:
    static constexpr std::chrono::seconds quiet_spell{10};
    static constexpr std::chrono::seconds time_to_answer{2};
    static constexpr std::chrono::milliseconds pause{1200};

    Instant heard_at_;
    Instant drawn_at_;
    std::optional<Instant> asked_at_;
};

} // namespace mines::terminal
