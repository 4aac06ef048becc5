#include "watch.hpp"

#include "../json.hpp"
#include "../loop.hpp"
#include "../progress.hpp"
#include "../sources.hpp"
#include "mines/core/playback.hpp"
#include "mines/line/dialogue.hpp"
#include "mines/term/system.hpp"
#include "mines/text/explanations.hpp"
#include "mines/text/figures.hpp"

namespace mines::cli {

namespace {

Json judgement_json(int step, const Entry& entry, const solver::Judgement& judgement) {
    constexpr std::array verbs{"reveal", "flag", "chord"};
    return {{"move", step + 1},
            {"time_ms", entry.move.elapsed.count()},
            {"verb", entry.is_move() ? verbs[static_cast<std::size_t>(entry.move.verb)] : "undo"},
            {"cell", json_of(entry.move.at)},
            {"verdict", name_of(judgement.kind)},
            {"fatal", judgement.fatal},
            {"risk", judgement.risk},
            {"exact", judgement.exact},
            {"better", judgement.better ? json_of(*judgement.better) : Json()},
            {"better_risk", judgement.better ? Json(judgement.better_risk) : Json()}};
}

/// A review that is over in a moment shows no progress.
std::vector<solver::Judgement> review_with_progress(const Invocation& call,
                                                    const Recording& recording) {
    constexpr Millis interval{200};
    const bool is_watched = term::errors_go_to_terminal();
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
    const Playback playback(load_game(call, call.arguments.operands().front()));
    const std::vector<solver::Judgement> judgements =
        review_with_progress(call, playback.recording());
    const text::Words& words = call.words;
    for (int step = 0; step < playback.length(); ++step) {
        const Entry& entry = playback.entry(step);
        const solver::Judgement& judgement = judgements[step];
        if (call.arguments.has("--json")) {
            Json json = judgement_json(step, entry, judgement);
            json["shape"] = name_of(playback.game().size().shape);
            call.print(line_of(json));
        } else if (judgement.is_gamble() || judgement.fatal) {
            call.print(words("replay.judged", step + 1, text::exact_time(entry.move.elapsed),
                             text::step_text(words, entry)));
            call.print("  " + text::judgement_text(words, judgement, text::Pointing::by_number));
        }
    }
    if (!call.arguments.has("--json")) {
        call.print(words.list(text::review_figures(words, judgements)));
    }
    return 0;
}

int replay_command(const Invocation& call) {
    const Recording recording = load_game(call, call.arguments.operands().front());
    play::Keeper keeper(call.data_folder(), call.player());
    const auto open = [&](ui::Context&, ui::App& app, screen::Instant now) {
        app.watch(recording, now);
    };
    if (!run_full_screen(call, keeper, open)) {
        line::print_replay(recording, call.words, call.console.out);
    }
    return 0;
}

} // namespace mines::cli
