#include "cli/loop.hpp"
#include "cli/play_setup.hpp"
#include "commands.hpp"
#include "line/exercise_seat.hpp"

namespace mines::cli {

int learn_command(const Invocation& call) {
    PlaySetup setup(call);
    store::Profile& profile = setup.profile();
    if (!run_full_screen(call, profile, [](ui::Context&, ui::App& app, Instant now) {
            app.open(ui::Place::course, now);
        })) {
        line::learn_by_lines(setup.by_lines());
    }
    return 0;
}

} // namespace mines::cli
