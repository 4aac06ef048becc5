#include "sitting.hpp"

#include "mines/term/internal/processes.hpp"
#include "mines/term/internal/stops.hpp"
#include "mines/term/system.hpp"
#include "mines/text/figures.hpp"
#include "mines/text/tables.hpp"

#include <sstream>

namespace mines::cli {
namespace {

/// The thread that reads it may outlive the console, so any but the program's own is copied.
std::shared_ptr<std::istream> lasting_input(const Console& console) {
    if (console.is_process) {
        return term::unlocked_input();
    }
    return std::make_shared<std::istringstream>(
        std::string(std::istreambuf_iterator<char>(console.in), {}));
}

void name_lost_games(const Invocation& call, std::span<const Summary> lost) {
    constexpr std::size_t most_named = 10;
    for (const Summary& game : lost.last(std::min(lost.size(), most_named))) {
        call.complain(Fault("store.not_saved", text::contest_title(call.words, game.contest),
                            call.words("outcome." + std::string(name_of(game.outcome))),
                            text::exact_time(game.time)));
    }
    if (lost.size() > most_named) {
        call.complain(Fault("store.more_not_saved", lost.size() - most_named));
    }
}

} // namespace

Sitting::Sitting(const Invocation& call) : call_(call), keeper_(call.data_folder(), call.player()) {
    term::make_stops_wait();
    keeper_.while_busy = term::hold_off_stops;
    if (call.arguments.has("--kiosk")) {
        keeper_.ration();
    }
}

Sitting::~Sitting() {
    try {
        const std::vector<Summary> lost = keeper_.finish(std::chrono::seconds(2));
        call_.console.out.flush();
        for (const Fault& notice : keeper_.take_notices()) {
            call_.complain(notice);
        }
        name_lost_games(call_, lost);
        if (!lost.empty() && keeper_.trouble) {
            call_.complain(*keeper_.trouble);
        }
    } catch (const std::exception& error) {
        call_.console.errors << error.what() << '\n';
    }
}

line::Console& Sitting::by_lines() {
    lines_.emplace(lasting_input(call_.console));
    interrupts_ = system::catch_interrupts(lines_->interrupter());
    return console_.emplace(
        line::Console{*lines_, call_.console.out, call_.words, keeper_, term::input_is_terminal()});
}

} // namespace mines::cli
