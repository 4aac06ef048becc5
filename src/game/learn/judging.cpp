#include "judging.hpp"

#include "mines/core/metrics.hpp"
#include "mines/core/playback.hpp"
#include "mines/solver/review.hpp"

namespace mines::learn {
namespace {

using solver::Judgement;

constexpr int games_in_a_batch = 12;
constexpr std::size_t most_mistakes_of_a_game = 20;
constexpr int largest_drilled_board = 2500; // A drill counts the odds after every key.

std::vector<store::Verdicts> judge_games(std::span<const GameId> ids,
                                         std::span<const Recording> games,
                                         const std::atomic<bool>* stop) {
    std::vector<store::Verdicts> judged(games.size());
    for (std::size_t i = 0; i < games.size(); ++i) {
        judged[i] = judge_game(ids[i], games[i], stop);
    }
    return judged;
}

bool keep_verdicts(store::Profile& profile, std::span<const store::Verdicts> judged) {
    return !judged.empty() && profile.saves.try_now([&](store::Store& store) {
        store::Learning(store, profile.player).keep(judged);
    });
}

/// A longer count might have changed an estimated verdict. But a cell that held a mine was never
/// safe, so opening it while another was proved safe is a blunder whatever its risk.
bool is_certain(const Judgement& judgement) {
    return judgement.exact ||
           (judgement.kind == Judgement::Kind::blunder && (judgement.fatal || judgement.risk == 1));
}

Loss loss_by(const Judgement& fatal) {
    if (fatal.kind == Judgement::Kind::blunder) {
        return fatal.is_error() ? Loss::blunder : Loss::opening_gamble;
    }
    if (!fatal.exact) {
        return Loss::none;
    }
    return fatal.kind == Judgement::Kind::risky_guess ? Loss::poor_guess : Loss::bad_luck;
}

/// Keeps a game's last mistakes and not its first, so that a fatal blunder is always among them.
std::vector<store::Mistake> mistakes_in(GameId id, const Recording& recording,
                                        std::span<const Judgement> judgements,
                                        solver::Budget budget) {
    std::vector<int> steps;
    for (int step = 0; step < std::ssize(judgements); ++step) {
        if (judgements[step].is_error() && is_certain(judgements[step])) {
            steps.push_back(step);
        }
    }
    std::vector<store::Mistake> mistakes;
    Playback playback(recording);
    for (const int step : std::span(steps).last(std::min(steps.size(), most_mistakes_of_a_game))) {
        playback.seek(step);
        if (const auto reason = reason_for(
                playback.game(), playback.entry(step).move, judgements[step],
                [](Position) { return false; }, budget)) {
            mistakes.push_back({id, step, std::string(name_of(reason->pattern))});
        }
    }
    return mistakes;
}

} // namespace

store::Verdicts judge_game(GameId id, const Recording& recording, const std::atomic<bool>* stop) {
    if (!recording.layout) {
        return {id};
    }
    const solver::Budget budget(solver::Budget::in_play, stop);
    const std::vector<Judgement> judgements = solver::review(recording, budget);
    const auto fatal = std::ranges::find(judgements, true, &Judgement::fatal);
    const auto blunders = std::ranges::count_if(judgements, &Judgement::is_error);
    const Game end = game_at_end(recording);
    return {.game = id,
            .is_readable = true,
            .loss = fatal == judgements.end() ? Loss::none : loss_by(*fatal),
            .blunders = std::ranges::all_of(judgements, is_certain)
                            ? std::optional(static_cast<int>(blunders))
                            : std::nullopt,
            .opened = end.cells_opened(),
            .solved_bbbv = measure(*recording.layout, end.view()).solved_bbbv,
            .mistakes = end.size().area() <= largest_drilled_board
                            ? mistakes_in(id, recording, judgements, budget)
                            : std::vector<store::Mistake>()};
}

std::vector<Recording> load_games(store::Profile& profile, std::span<const GameId> ids) {
    constexpr std::size_t most_bytes = 4 << 20;
    return profile
        .ask([&](store::Store& store) {
            std::vector<Recording> games;
            for (std::size_t bytes = 0; games.size() < ids.size() && bytes < most_bytes;) {
                Recording& game = games.emplace_back();
                try {
                    game = store.load_to_show(ids[games.size() - 1])
                               .value_or(store::SavedGame())
                               .recording;
                } catch (const Fault& fault) {
                    if (fault.cause != std::string_view("store.damaged_game")) {
                        throw;
                    }
                }
                bytes += game.rules.level.size.area() + game.log.size() * sizeof(Entry);
            }
            return games;
        })
        .or_empty();
}

std::vector<GameId> newest_unjudged(store::Profile& profile, int most) {
    return profile
        .ask([&](store::Store& store) {
            return store::Learning(store, profile.player).unjudged(most);
        })
        .or_empty();
}

bool judge_newest(store::Profile& profile) {
    const std::vector<GameId> ids = newest_unjudged(profile, games_in_a_batch);
    return keep_verdicts(profile, judge_games(ids, load_games(profile, ids), nullptr));
}

void BackgroundJudge::go_on() {
    if (job_ || has_failed_) {
        return;
    }
    const std::vector<GameId> ids = games_(games_in_a_batch);
    std::vector<Recording> batch = load_games(profile_, ids);
    is_finished_ = batch.empty();
    if (!is_finished_) {
        job_ = worker_.submit(
            [ids, games = std::move(batch)](const play::Worker::Stop* stop) {
                return judge_games(ids, games, stop);
            },
            [this](const std::vector<store::Verdicts>& judged, Instant now) {
                job_.reset();
                is_finished_ = has_failed_ = !keep_verdicts(profile_, judged);
                kept_(judged, now);
            });
    }
}

} // namespace mines::learn
