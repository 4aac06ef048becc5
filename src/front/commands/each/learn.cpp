#include "commands.hpp"
#include "front/commands/loop.hpp"
#include "front/commands/play_setup.hpp"
#include "front/typed/exercise_seat.hpp"
#include "front/typed/spoken_menu.hpp"

namespace mines::commands {

int learn_command(const Invocation& call) {
    PlaySetup setup(call);
    store::Profile& profile = setup.profile();
    if (!run_full_screen(call, profile, [](screens::Context&, screens::App& app, Instant now) {
            app.open(screens::Place::course, now);
        })) {
        run_by_lines(call, setup,
                     [](typed::Dialogue& dialogue) { typed::learn_by_lines(dialogue); });
    }
    return 0;
}

} // namespace mines::commands
