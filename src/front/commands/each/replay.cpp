#include "commands.hpp"
#include "front/commands/loop.hpp"
#include "front/commands/play_setup.hpp"
#include "front/commands/sources.hpp"
#include "front/typed/picture.hpp"
#include "game/words/explanations.hpp"
#include "game/words/figures.hpp"
#include "mines/core/playback.hpp"

namespace mines::cli {

namespace {

/// For where there is no screen: every step, then the last board.
void print_replay(const Recording& recording, const text::Words& words, std::ostream& out) {
    const Playback playback(recording);
    for (int step = 0; step < playback.length(); ++step) {
        const Entry& entry = playback.entry(step);
        out << words.said(text::exact_time(entry.move.elapsed)) << "  "
            << text::step_text(words, entry) << '\n';
    }
    const Game game = game_at_end(recording);
    out << (words.is_spoken() ? "" : line::labelled_picture(game));
    if (game.is_over() &&
        rules_of(mode_of(recording.origin)).has_winner) { // It may have come second.
        out << words("match.cleared_in", text::exact_time(game.time())) << '\n';
    } else if (game.is_over()) {
        out << text::result_line(words, result_of(recording, game)) << '\n';
    }
}

} // namespace

int replay_command(const Invocation& call) {
    const Recording recording = load_game(call, call.arguments.operands().front());
    PlaySetup setup(call);
    store::Profile& profile = setup.profile(); // The player may play on.
    const auto open = [&](ui::Context&, ui::App& app, Instant now) {
        app.open_in_place_of_menu(ui::ToReplay{recording}, now);
    };
    if (!run_full_screen(call, profile, open)) {
        print_replay(recording, call.words, call.console.out);
    }
    return 0;
}

} // namespace mines::cli
