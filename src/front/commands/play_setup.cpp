#include "play_setup.hpp"

#include "game/words/figures.hpp"
#include "game/words/tables.hpp"
#include "platform/os/environment.hpp"
#include "platform/os/processes.hpp"
#include "platform/os/stops.hpp"

#include <sstream>

namespace mines::commands {
namespace {

/// The thread that reads it may outlive the console, so any but the program's own is copied.
std::shared_ptr<std::istream> lasting_input(const Console& console) {
    if (console.is_process) {
        return os::unlocked_input();
    }
    return std::make_shared<std::istringstream>(
        std::string(std::istreambuf_iterator<char>(console.in), {}));
}

void name_lost_games(const Invocation& call, std::span<const Summary> lost) {
    constexpr std::size_t most_named = 10;
    for (const Summary& game : lost.last(std::min(lost.size(), most_named))) {
        call.complain(Fault("store.not_saved", words::contest_title(call.words, game.contest),
                            call.words("outcome." + std::string(name_of(game.outcome))),
                            words::exact_time(game.time)));
    }
    if (lost.size() > most_named) {
        call.complain(Fault("store.more_not_saved", lost.size() - most_named));
    }
}

} // namespace

PlaySetup::PlaySetup(const Invocation& call)
    : call_(call), profile_(call.data_folder(), call.player()) {
    os::make_stops_wait();
    if (call.arguments.has("--kiosk")) {
        profile_.become_guest();
    }
}

PlaySetup::~PlaySetup() {
    try {
        const std::optional<os::Interrupt> interrupt = lines_ ? lines_->interrupt() : std::nullopt;
        if (interrupt) { // A write that the signal cut short is no failure.
            call_.console.out.clear();
        }
        if (interrupt == os::Interrupt::from_outside) {
            call_.console.cut_off();
        }
        const std::vector<Summary> lost = profile_.saves.finish(std::chrono::seconds(2));
        call_.console.out.flush();
        for (const Fault& notice : profile_.take_notices()) {
            call_.complain(notice);
        }
        name_lost_games(call_, lost);
        if (!lost.empty() && profile_.saves.trouble()) {
            call_.complain(*profile_.saves.trouble());
        }
    } catch (const std::exception& error) {
        call_.console.errors << error.what() << '\n';
    }
}

typed::Dialogue& PlaySetup::by_lines() {
    if (call_.arguments.has("--kiosk") && call_.console.is_process) {
        os::erase_whole_characters();
    }
    lines_.emplace(lasting_input(call_.console));
    interrupts_.emplace(os::catch_interrupts(lines_->interrupter()));
    return dialogue_.emplace(typed::Dialogue{*lines_, call_.console.out, call_.words, profile_,
                                             os::input_is_terminal(), call_.console.heard});
}

} // namespace mines::commands
