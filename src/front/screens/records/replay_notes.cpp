#include "replay_notes.hpp"

#include "game/learn/wording.hpp"
#include "game/words/figures.hpp"

namespace mines::screens {

ReplayNotes::ReplayNotes(const Playback& playback, play::Worker& worker, bool judges,
                         std::function<void()> judged)
    : playback_(playback), worker_(worker) {
    if (!judges) {
        return;
    }
    judging_ = worker.submit(
        [copy = playback.recording(), steps = steps_judged_](const play::Worker::Stop* stop) {
            const solver::Budget budget(solver::Budget::in_play, stop);
            return std::tuple(solver::review(copy, budget, [&](int step, int) { *steps = step; }),
                              wasted_steps(copy), learn::longest_pauses(copy, budget),
                              learn::demands_of(copy, stop));
        },
        [this, judged = std::move(judged)](auto found, Instant) {
            std::tie(judgements_, wasted_, pauses_, demands_) = std::move(found);
            judging_.reset();
            judged();
        });
}

std::optional<solver::Pattern> ReplayNotes::pattern() const {
    return verdict_.reason ? std::optional(verdict_.reason->pattern) : std::nullopt;
}

void ReplayNotes::follow(bool is_at_rest) {
    const int position = judgements_.empty() ? 0 : playback_.position();
    if (position != verdict_position_) {
        verdict_position_ = position;
        verdict_ = {position > 0 ? judgements_[position - 1] : solver::Judgement()};
        proving_.reset();
    }
    if (is_at_rest && !proving_ && verdict_.judgement.kind >= solver::Judgement::Kind::safe) {
        proving_ = worker_.submit(
            [copy = playback_.recording(), position,
             judgement = verdict_.judgement](const play::Worker::Stop* stop) {
                return solver::reason_for(copy, position - 1, judgement,
                                          solver::Budget(solver::Budget::in_play, stop));
            },
            [this](std::optional<solver::Hint> reason, Instant) {
                verdict_.reason = std::move(reason);
            });
    }
}

void ReplayNotes::show_step(BoardPage& page, const Look& look, Reading reading) const {
    if (is_judging()) {
        page.notes.push_back(note_of(
            look.words("replay.judging",
                       words::percent(look.words,
                                      *steps_judged_ / std::max(1.0, 1.0 * playback_.length()))),
            Role::muted));
    } else {
        show_verdict(page, look, verdict_, reading);
    }
}

void ReplayNotes::show_summary(BoardPage& page, const Look& look) const {
    if (judgements_.empty()) {
        return;
    }
    std::vector<std::string> counts = words::review_figures(look.words, judgements_);
    counts.push_back(
        wasted_.empty() ? "" : look.words.count("replay.wasted_clicks", std::ssize(wasted_)));
    page.notes.push_back(note_of(counts, Role::muted, Need::useful));
    if (playback_.position() == 0 || playback_.position() == playback_.length()) {
        std::vector<std::string> pauses(pauses_.size());
        std::ranges::transform(pauses_, pauses.begin(), [&](const learn::Pause& pause) {
            return learn::pause_text(look.words, pause);
        });
        page.notes.push_back(note_of(demands_ ? learn::demands_text(look.words, *demands_) : "",
                                     Role::muted, Need::extra));
        page.notes.push_back(note_of(pauses, Role::muted, Need::extra));
    }
}

} // namespace mines::screens
