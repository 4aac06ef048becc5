#include "commands.hpp"
#include "front/commands/loop.hpp"
#include "front/commands/play_setup.hpp"
#include "front/commands/sources.hpp"
#include "front/typed/picture.hpp"
#include "game/words/explanations.hpp"
#include "game/words/figures.hpp"
#include "mines/core/playback.hpp"

namespace mines::commands {

namespace {

/// Prints every step and then the last board, for when there is no full screen.
void print_replay(const Recording& recording, const words::Words& words, std::ostream& out) {
    const Playback playback(recording);
    for (int step = 0; step < playback.length(); ++step) {
        const Entry& entry = playback.entry(step);
        out << words::exact_time(words, entry.move.elapsed) << "  "
            << words::step_text(words, entry) << '\n';
    }
    const Game game = game_at_end(recording);
    out << (words.is_spoken() ? "" : typed::labelled_picture(game));
    if (game.is_over() &&
        rules_of(mode_of(recording.origin)).has_winner) { // Clearing need not win a race.
        out << words("match.cleared_in", words::exact_time(words, game.time())) << '\n';
    } else if (game.is_over()) {
        out << words.fitted(words::result_line(words, result_of(recording, game))) << '\n';
    }
}

} // namespace

int replay_command(const Invocation& call) {
    const Recording recording = load_game(call, call.arguments.operands().front());
    PlaySetup setup(call); // The player may play on.
    if (!run_full_screen(call, setup, screens::ToReplay{recording})) {
        print_replay(recording, call.words, call.console.out);
    }
    return 0;
}

} // namespace mines::commands
