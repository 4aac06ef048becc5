#include "loop.hpp"
#include "mines/line/dialogue.hpp"
#include "sources.hpp"

namespace mines::cli {

int replay_command(const Invocation& call) {
    const Recording recording = load_source(call, call.arguments.operands().front());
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
