#include "commands.hpp"
#include "front/commands/json.hpp"
#include "front/commands/progress.hpp"
#include "front/commands/sources.hpp"
#include "front/typed/reports.hpp"
#include "game/learn/reason_finder.hpp"
#include "mines/core/playback.hpp"
#include "platform/os/environment.hpp"

namespace mines::commands {
namespace {

Json judgement_json(int step, const Entry& entry, const solver::Judgement& judgement) {
    return {{"move", step + 1},
            {"time_ms", entry.move.elapsed.count()},
            {"verb", entry.is_move() ? name_of(entry.move.verb) : "undo"},
            {"cell", json_of(entry.move.at)},
            {"verdict", name_of(judgement.kind)},
            {"mistake", judgement.kind == solver::Judgement::Kind::blunder
                            ? Json(name_of(judgement.mistake))
                            : Json()},
            {"fatal", judgement.fatal},
            {"redrawn", entry.redrawn},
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

int review_command(const Invocation& call) {
    Playback playback(load_game(call, call.arguments.operands().front()));
    const std::vector<solver::Judgement> judgements =
        review_with_progress(call, playback.recording());
    if (!call.arguments.has("--json")) {
        typed::print_review(call.console.out, call.words, playback.recording(), judgements);
        return 0;
    }
    learn::ReasonFinder reasons(playback);
    for (int step = 0; step < playback.length(); ++step) {
        Json json = judgement_json(step, playback.entry(step), judgements[step]);
        const std::optional<solver::Hint> reason = reasons.find(step, judgements[step]);
        json.update({{"shape", name_of(playback.game().size().shape)},
                     {"pattern", reason ? Json(name_of(reason->pattern)) : Json()},
                     {"clues", reason ? clues_json(*reason, playback.game().view()) : Json()}});
        call.print(line_of(json));
    }
    return 0;
}

} // namespace mines::commands
