#include "commands.hpp"
#include "front/commands/loop.hpp"
#include "front/commands/play_setup.hpp"
#include "front/typed/exercise_seat.hpp"
#include "front/typed/spoken_menu.hpp"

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
