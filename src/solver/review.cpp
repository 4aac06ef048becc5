#include "mines/solver/review.hpp"

#include "mines/core/playback.hpp"
#include "mines/solver/odds.hpp"

namespace mines::solver {
namespace {

/// The covered cell with the least risk; of equals, the nearest.
Position safest_near(const PlayerView& view, const Odds& odds, Position near) {
    Position best = near;
    view.size().for_each([&](Position at) {
        if (!view.is_open(at) && std::pair(odds.risk[at], distance(at, near)) <
                                     std::pair(odds.risk[best], distance(best, near))) {
            best = at;
        }
    });
    return best;
}

/// Judges the moves of one line of play, in order.
class Judge {
public:
    explicit Judge(Budget budget) : budget_(budget) {}

    Judgement judge(const Game& before, Move move) {
        const Neighbours targets = before.targets_of(move);
        if (targets.empty() || before.is_over()) {
            return {};
        }
        if (!before.has_started()) {
            return {.kind = Judgement::Kind::first};
        }
        // What was proved earlier stays proved, so most moves need no new count.
        const auto riskiest = [&] {
            return std::ranges::max(targets, {}, [&](Position at) { return odds_->risk[at]; });
        };
        if (!odds_ || odds_->risk[riskiest()] > 0) {
            odds_ = odds_of(before.view(), budget_);
        }
        return odds_->risk[riskiest()] == 0 ? Judgement{.kind = Judgement::Kind::safe}
                                            : judge_gamble(before.view(), targets, riskiest());
    }

    void forget() { odds_.reset(); }

private:
    [[nodiscard]] Judgement judge_gamble(const PlayerView& view, const Neighbours& targets,
                                         Position target) const {
        const std::optional<double> together =
            targets.size() > 1 ? risk_of_any(view, targets, budget_) : 0;
        const Position safest = safest_near(view, *odds_, target);
        Judgement judgement{.kind = Judgement::Kind::blunder,
                            .exact = odds_->exact && together,
                            .risk = std::max(odds_->risk[target], together.value_or(0)),
                            .better = safest,
                            .better_risk = odds_->risk[safest]};
        if (judgement.better_risk == 0) {
            return judgement;
        }
        // The guess that a hint would give is sometimes a little riskier, for what it teaches.
        constexpr double rounding = 1e-9;
        if (judgement.risk > judgement.better_risk + rounding &&
            (judgement.risk > odds_->risk[target] + rounding ||
             best_reveal(view, budget_) != target)) {
            judgement.kind = Judgement::Kind::risky_guess;
            return judgement;
        }
        return {
            .kind = Judgement::Kind::best_guess, .exact = judgement.exact, .risk = judgement.risk};
    }

    Budget budget_;
    std::optional<Odds> odds_;
};

Judgement judge_step(Judge& judge, Playback& playback) {
    const Entry& entry = playback.entry(playback.position());
    Judgement judgement;
    if (entry.is_move()) {
        judgement = judge.judge(playback.game(), entry.move);
    } else {
        judge.forget();
    }
    playback.seek(playback.position() + 1);
    judgement.fatal =
        judgement.kind != Judgement::Kind::none && playback.game().status() == Status::lost;
    return judgement;
}

} // namespace

std::string_view name_of(Judgement::Kind kind) {
    constexpr std::array<std::string_view, 6> names{"none",       "first",       "safe",
                                                    "best_guess", "risky_guess", "blunder"};
    return names.at(static_cast<std::size_t>(kind));
}

std::vector<Judgement> review(const Recording& recording, Budget budget) {
    Playback playback(recording);
    Judge judge(budget);
    std::vector<Judgement> judgements;
    while (playback.position() < playback.length() && !budget.is_stopped()) {
        judgements.push_back(judge_step(judge, playback));
    }
    return judgements;
}

Judgement verdict_on(const Recording& recording, Budget budget) {
    Playback playback(recording);
    playback.seek(playback.length() - 1);
    Judge judge(budget);
    return judge_step(judge, playback);
}

} // namespace mines::solver
