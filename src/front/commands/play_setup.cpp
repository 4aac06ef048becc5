#include "play_setup.hpp"

#include "front/typed/spoken_menu.hpp"
#include "game/words/figures.hpp"
#include "game/words/tables.hpp"
#include "loop.hpp"
#include "platform/os/environment.hpp"
#include "platform/os/processes.hpp"
#include "platform/os/stops.hpp"
#include "together/sockets/connector.hpp"

#include <sstream>

namespace mines::commands {
namespace {

/// The reading thread may outlive the console, so any input but the real standard input is copied.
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
                            words::outcome_text(call.words, game.outcome),
                            words::exact_time(call.words, game.time)));
    }
    if (lost.size() > most_named) {
        call.complain(Fault("store.more_not_saved", lost.size() - most_named));
    }
}

} // namespace

PlaySetup::PlaySetup(const Invocation& call)
    : call_(call), profile_(call.data_folder(), call.player()) {
    os::make_stops_wait();
    if (call.guest != nullptr) {
        call.guest->come_online(profile_);
    }
}

PlaySetup::~PlaySetup() {
    try {
        // A write that a signal cut short is no failure, and may end before the signal is reported.
        const Millis patience{call_.console.out ? 0 : 500};
        const auto interrupt = lines_ ? lines_->interrupt(patience) : std::nullopt;
        if (interrupt) {
            call_.console.out.clear();
        }
        if (interrupt == os::Interrupt::from_outside && call_.guest != nullptr) {
            call_.guest->is_cut_off = true;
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
        if (leaves_a_game && lost.empty() && !profile_.saves.trouble()) {
            call_.console.errors << call_.words.fitted(call_.words("game.is_kept")) << '\n';
        }
    } catch (const std::exception& error) {
        call_.console.errors << error.what() << '\n';
    }
}

void PlaySetup::run(const request::Request& asked, const std::string& notice) {
    if (!run_full_screen(call_, *this, asked, notice)) {
        run_by_lines(asked, notice);
    }
}

void PlaySetup::keep_setting(const settings::Assignment& setting) {
    call_.guest != nullptr ? club::Guest::keep(profile_, setting) : call_.preferences.keep(setting);
}

void PlaySetup::run_by_lines(const request::Request& asked, const std::string& notice) {
    const bool is_process = call_.console.is_process;
    std::vector greeting{notice};
    if (const club::Guest* const guest = call_.guest; guest != nullptr && asked.is_solo()) {
        greeting.insert(
            greeting.end(),
            {guest->welcome(), words::online_text(call_.words, guest->others_online(profile_))});
    }
    if (const std::string lines = words::joined(greeting, "\n"); !lines.empty()) {
        call_.print(lines);
    }
    if (call_.guest != nullptr && is_process) {
        os::erase_whole_characters();
    }
    lines_.emplace(lasting_input(call_.console));
    // From here on, a signal ends play as quitting does.
    interrupts_.emplace(os::catch_interrupts(lines_->interrupter()));
    typed::Dialogue dialogue{
        *lines_,
        call_.console.out,
        call_.words,
        profile_,
        call_.settings,
        os::input_is_terminal(),
        call_.guest,
        [&](std::function<void()> wake) {
            return sockets::make_connector(is_process ? call_.data_folder() : "", std::move(wake));
        },
        [this](const settings::Assignment& setting) { keep_setting(setting); }};
    typed::run(dialogue, asked);
}

} // namespace mines::commands
