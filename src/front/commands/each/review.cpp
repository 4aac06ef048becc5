#include "commands.hpp"
#include "front/commands/json.hpp"
#include "front/commands/progress.hpp"
#include "front/commands/sources.hpp"
#include "game/learn/wording.hpp"
#include "game/words/explanations.hpp"
#include "game/words/figures.hpp"
#include "mines/core/playback.hpp"
#include "platform/os/environment.hpp"

namespace mines::commands {
namespace {

Json judgement_json(int step, const Entry& entry, const solver::Judgement& judgement) {
    constexpr std::array verbs{"reveal", "flag", "chord"};
    return {{"move", step + 1},
            {"time_ms", entry.move.elapsed.count()},
            {"verb", entry.is_move() ? verbs[static_cast<std::size_t>(entry.move.verb)] : "undo"},
            {"cell", json_of(entry.move.at)},
            {"verdict", name_of(judgement.kind)},
            {"mistake", judgement.kind == solver::Judgement::Kind::blunder
                            ? Json(name_of(judgement.mistake))
                            : Json()},
            {"fatal", judgement.fatal},
            {"risk", judgement.risk},
            {"exact", judgement.exact},
            {"better", judgement.better ? json_of(*judgement.better) : Json()},
            {"better_risk", judgement.better ? Json(judgement.better_risk) : Json()}};
}

/// The count of mines proves something only together with every clue that is still in play.
Json clues_json(const solver::Hint& reason, const PlayerView& view) {
    std::vector<Position> clues = clues_of(reason);
    if (reason.pattern == solver::Pattern::counting) {
        clues.clear();
        view.size().for_each([&](Position at) {
            clues.insert(clues.end(), view.is_open(at) && !view.covered_around(at).empty() ? 1 : 0,
                         at);
        });
    }
    Json json = Json::array();
    std::ranges::transform(clues, std::back_inserter(json),
                           [](Position at) { return json_of(at); });
    return json;
}

/// For the steps of one game, in order, within one budget for them all. It trusts no flag, so a
/// reason's clues prove it by themselves.
class ReasonFinder {
public:
    explicit ReasonFinder(Playback& playback) : playback_(playback) {}

    std::optional<solver::Hint> find(int step, const solver::Judgement& judgement) {
        if (judgement.kind < solver::Judgement::Kind::safe || steps_left_ <= 0) {
            return std::nullopt;
        }
        const int from = playback_.position();
        playback_.seek(step);
        if (std::ranges::count(playback_.played().last(step - from), Entry::Kind::undo,
                               &Entry::kind) > 0) {
            steps_left_ -=
                40 *
                std::int64_t{step +
                             playback_.game().size().area()}; // It was played again from its start.
        }
        solver::Budget budget;
        auto reason = reason_for(
            playback_.game(), playback_.entry(step).move, judgement, [](Position) { return false; },
            budget);
        steps_left_ -= solver::Budget::in_play - budget.left();
        return reason;
    }

private:
    Playback& playback_;
    std::int64_t steps_left_ = solver::Budget::second;
};

/// A review that is over in a moment shows no progress.
std::vector<solver::Judgement> review_with_progress(const Invocation& call,
                                                    const Recording& recording) {
    constexpr Millis interval{200};
    const bool is_watched = os::errors_go_to_terminal();
    auto next = std::chrono::steady_clock::now() + interval;
    int drawn_of = 0;
    auto judgements = solver::review(recording, solver::Budget(), [&](int step, int steps) {
        if (const auto now = std::chrono::steady_clock::now(); is_watched && now >= next) {
            next = now + interval;
            draw_progress(call.console.errors, step, drawn_of = steps);
        }
    });
    if (drawn_of > 0) {
        draw_progress(call.console.errors, drawn_of, drawn_of);
        call.console.errors << '\n';
    }
    return judgements;
}

} // namespace

void print_review(const Invocation& call, Recording recording) {
    Playback playback(std::move(recording));
    const std::vector<solver::Judgement> judgements =
        review_with_progress(call, playback.recording());
    const words::Words& words = call.words;
    const bool as_json = call.arguments.has("--json");
    ReasonFinder reasons(playback);
    for (int step = 0; step < playback.length(); ++step) {
        const Entry& entry = playback.entry(step);
        const solver::Judgement& judgement = judgements[step];
        if (as_json) {
            Json json = judgement_json(step, entry, judgement);
            const std::optional<solver::Hint> reason = reasons.find(step, judgement);
            json.update({{"shape", name_of(playback.game().size().shape)},
                         {"pattern", reason ? Json(name_of(reason->pattern)) : Json()},
                         {"clues", reason ? clues_json(*reason, playback.game().view()) : Json()}});
            call.print(line_of(json));
        } else if (judgement.is_gamble() || judgement.fatal) {
            call.print(words("replay.judged", step + 1, words::exact_time(entry.move.elapsed),
                             words::step_text(words, entry)));
            std::optional<solver::Hint> reason = reasons.find(step, judgement);
            if (reason) {
                reason = with_steps(*reason, playback.game().view());
            }
            call.print("  " + words::verdict_text(words, judgement, reason));
        }
    }
    if (!as_json) {
        for (const learn::Pause& pause : learn::longest_pauses(playback.recording())) {
            call.print(learn::pause_text(words, pause));
        }
        if (const std::optional<learn::Demands> demands = learn::demands_of(playback.recording())) {
            call.print(learn::demands_text(words, *demands));
        }
        call.print(words.list(words::review_figures(words, judgements)));
    }
}

int review_command(const Invocation& call) {
    print_review(call, load_game(call, call.arguments.operands().front()));
    return 0;
}

} // namespace mines::commands
