#include "mines/solver/review.hpp"

#include "fair_guess.hpp"
#include "judge.hpp"
#include "mines/core/playback.hpp"

namespace mines::solver {
namespace {

constexpr int moves_worth_of_budget = 20;

/// A move may take a good part of what is left, since few need any count at all.
std::int64_t fair_share(std::int64_t steps_left, int moves_left) {
    constexpr int boldness = 64;
    return steps_left / (moves_left + boldness) * boldness;
}

Judgement judge_step(Judge& judge, Playback& playback, Budget& budget) {
    const Move move = playback.entry(playback.position()).move;
    const Neighbours targets =
        playback.game().is_over() ? Neighbours() : playback.game().targets_of(move);
    Judgement judgement;
    if (!targets.empty()) {
        judgement = playback.game().has_started()
                        ? judge.judge(playback.game().view(), targets, budget)
                        : Judgement{.kind = Judgement::Kind::first};
    }
    if (const Game& game = playback.game();
        judgement.mistake == Judgement::Mistake::needless_guess &&
        10 * game.cells_opened() < game.cells_opened() + game.cells_left()) {
        judgement.mistake = Judgement::Mistake::opening_gamble;
    }
    judgement.is_chord = !targets.empty() && playback.game().view().is_open(
                                                 playback.entry(playback.position()).move.at);
    judgement.fate = playback.entry(playback.position()).fate;
    playback.seek(playback.position() + 1);
    judge.follow(playback.game().view(), targets);
    judgement.fatal = !targets.empty() && playback.game().status() == Status::lost;
    return judgement;
}

} // namespace

std::string_view name_of(Judgement::Kind kind) {
    constexpr std::array<std::string_view, 6> names{"none",       "first",       "safe",
                                                    "best_guess", "risky_guess", "blunder"};
    return names.at(static_cast<std::size_t>(kind));
}

std::string_view name_of(Judgement::Mistake mistake) {
    constexpr std::array<std::string_view, 4> names{"none", "misread", "opening_gamble",
                                                    "needless_guess"};
    return names.at(static_cast<std::size_t>(mistake));
}

std::vector<Judgement> review(const Recording& recording, Budget budget,
                              const std::function<void(int, int)>& progress) {
    Playback playback(recording);
    const int length = playback.length();
    // In play, each move of such a game met a new judge with a whole budget. So it does here.
    const bool judges_afresh = has_fair_guesses(recording.rules);
    std::optional<Judge> judge;
    std::int64_t steps_left =
        std::min(budget.left(), 1000 * Budget::second) * moves_worth_of_budget;
    std::int64_t steps_for_undos = 2 * Budget::second;
    std::vector<Judgement> judgements;
    for (int step = 0; step < length && !budget.is_stopped(); ++step) {
        progress(step, length);
        if (!playback.entry(step).is_move()) {
            judge.reset();
            judgements.emplace_back();
            continue;
        }
        if (judges_afresh) {
            playback.seek(step);
            Judge fresh(playback.game().view());
            Budget whole = budget;
            judgements.push_back(judge_step(fresh, playback, whole));
            continue;
        }
        if (!judge &&
            steps_for_undos > 0) { // After an undo the game is played again from its start.
            steps_for_undos -= 40 * std::int64_t{step + recording.rules.level.size.area()};
            playback.seek(step);
            judge.emplace(playback.game().view());
        }
        if (!judge) {
            judgements.push_back({.exact = false});
            continue;
        }
        // The last move decided the game, so it is never stinted.
        Budget share =
            step + 1 == length ? budget : budget.at_most(fair_share(steps_left, length - step));
        const std::int64_t given = share.left();
        judgements.push_back(judge_step(*judge, playback, share));
        steps_left = std::max<std::int64_t>(0, steps_left - (given - share.left()));
    }
    return judgements;
}

Judgement verdict_on(const Recording& recording, Budget budget) {
    Playback playback(recording);
    playback.seek(playback.length() - 1);
    if (!playback.entry(playback.position()).is_move()) {
        return {};
    }
    Judge judge(playback.game().view());
    return judge_step(judge, playback, budget);
}

} // namespace mines::solver
