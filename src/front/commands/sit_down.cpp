#include "sit_down.hpp"

#include "front/typed/spoken_menu.hpp"
#include "loop.hpp"

namespace mines::commands {

int sit_down(const Invocation& call, PlaySetup& setup, const FindSeat& find_seat) {
    const auto open = [&](screens::Context& context, screens::App& app, Instant now) {
        context.profile.is_deferred = false; // A host may have named a level, and its guest a race.
        app.open(screens::ToTable{find_seat(*context.host.connector), true}, now);
    };
    if (!run_full_screen(call, setup.profile(), open)) {
        run_by_lines(call, setup,
                     [&](typed::Dialogue& dialogue) { sit_by_lines(call, dialogue, find_seat); });
    }
    return 0;
}

} // namespace mines::commands
