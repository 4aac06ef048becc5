#pragma once

#include "front/screens/coach/proof_display.hpp"
#include "game/learn/demands.hpp"
#include "game/learn/pauses.hpp"
#include "game/play/worker.hpp"
#include "mines/core/playback.hpp"

namespace mines::screens {

/// What the solver has to say of a recorded game. It is worked out on the worker.
class ReplayNotes {
public:
    /// `judged` is called once every step has its judgement. Unless it `judges`, it has nothing to
    /// say.
    ReplayNotes(const Playback& playback, play::Worker& worker, bool judges,
                std::function<void()> judged);

    [[nodiscard]] bool is_judging() const { return judging_ != nullptr; }
    /// Empty until the judging has finished.
    [[nodiscard]] std::span<const solver::Judgement> judgements() const { return judgements_; }
    /// The steps whose click changed nothing, in order.
    [[nodiscard]] std::span<const int> wasted() const { return wasted_; }
    [[nodiscard]] std::span<const learn::Pause> pauses() const { return pauses_; }
    [[nodiscard]] const std::optional<learn::Demands>& demands() const { return demands_; }
    [[nodiscard]] std::optional<solver::Pattern> pattern() const;

    /// Updates the verdict for the playback's position. Its proof is sought only if `is_at_rest`.
    void follow(bool is_at_rest);

    /// The verdict on the latest step, or how far the judging has got.
    void show_step(BoardPage& page, const Look& look, Reading reading) const;
    /// The counts of moves, and where the time went.
    void show_summary(BoardPage& page, const Look& look) const;

private:
    const Playback& playback_;
    play::Worker& worker_;
    std::vector<solver::Judgement> judgements_;
    std::vector<int> wasted_;
    std::vector<learn::Pause> pauses_;
    std::optional<learn::Demands> demands_;
    std::shared_ptr<std::atomic<int>> steps_judged_ = std::make_shared<std::atomic<int>>();
    int verdict_position_ = 0;
    Verdict verdict_;
    play::Worker::Ticket judging_;
    play::Worker::Ticket proving_;
};

} // namespace mines::screens
