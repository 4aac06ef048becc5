#include "cli/loop.hpp"
#include "cli/play_setup.hpp"
#include "cli/spoken_menu.hpp"
#include "commands.hpp"
#include "line/exercise_seat.hpp"

namespace mines::cli {

int learn_command(const Invocation& call) {
    PlaySetup setup(call);
    store::Profile& profile = setup.profile();
    if (!run_full_screen(call, profile, [](ui::Context&, ui::App& app, Instant now) {
            app.open(ui::Place::course, now);
        })) {
        run_by_lines(call, setup, [](line::Dialogue& dialogue) { line::learn_by_lines(dialogue); });
    }
    return 0;
}

} // namespace mines::cli
