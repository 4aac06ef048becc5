#include "cli/loop.hpp"
#include "cli/play_setup.hpp"
#include "cli/sources.hpp"
#include "commands.hpp"
#include "line/solo_seat.hpp"

namespace mines::cli {

int replay_command(const Invocation& call) {
    const Recording recording = load_game(call, call.arguments.operands().front());
    PlaySetup setup(call);
    store::Profile& profile = setup.profile(); // The player may play on.
    const auto open = [&](ui::Context&, ui::App& app, Instant now) {
        app.open_in_place_of_menu(ui::ToReplay{recording}, now);
    };
    if (!run_full_screen(call, profile, open)) {
        line::print_replay(recording, call.words, call.console.out);
    }
    return 0;
}

} // namespace mines::cli
