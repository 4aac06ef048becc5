#include "saving.hpp"

#include "mines/term/internal/stops.hpp"
#include "mines/text/figures.hpp"
#include "mines/text/tables.hpp"

namespace mines::cli {

void begin_saving(const Invocation& call, play::Keeper& keeper) {
    term::make_stops_wait();
    keeper.while_busy = term::hold_off_stops;
    if (call.arguments.has("--kiosk")) {
        keeper.ration();
    }
}

void finish_saving(const Invocation& call, play::Keeper& keeper) {
    call.console.out.flush();
    constexpr std::size_t most_named = 10;
    const std::vector<Summary> lost = keeper.finish(std::chrono::seconds(2));
    for (const Summary& game : std::span(lost).last(std::min(lost.size(), most_named))) {
        call.complain(Fault("store.not_saved", text::contest_title(call.words, game.contest),
                            call.words("outcome." + std::string(name_of(game.outcome))),
                            text::exact_time(game.time)));
    }
    if (lost.size() > most_named) {
        call.complain(Fault("store.more_not_saved", lost.size() - most_named));
    }
    if (!lost.empty() && keeper.trouble) {
        call.complain(*keeper.trouble);
    }
}

} // namespace mines::cli
