#include "loop.hpp"

#include "platform/os/environment.hpp"
#include "platform/os/files.hpp"
#include "platform/terminal/terminal.hpp"
#include "together/sockets/connector.hpp"

#include <deque>
#include <utility>

namespace mines::commands {
namespace {

Instant now() {
    return std::chrono::steady_clock::now();
}

/// A burst of keys is obeyed in order and drawn once. False when the program should end.
bool obey(terminal::Terminal& terminal, screens::App& app, play::Worker& worker,
          std::deque<canvas::Input>& inputs) {
    constexpr Millis unnoticed{40};
    bool stale = false;
    while (true) {
        worker.wait_for_new_jobs(unnoticed);
        worker.deliver(now());
        // An input that cannot wait, such as Esc, goes first, and the inputs before it are dropped.
        const auto next = std::ranges::find_if_not(
            inputs, [&](const auto& one) { return app.must_wait(one, &one == &inputs.front()); });
        if (next == inputs.end()) {
            return true;
        }
        const canvas::Input input = *next;
        inputs.erase(inputs.begin(), next + 1);
        const auto* const report = std::get_if<canvas::MouseReport>(&input);
        if (stale && report != nullptr && report->kind != canvas::MouseReport::Kind::drag) {
            canvas::Canvas unseen = terminal.canvas();
            app.draw(unseen, now()); // A click is placed by the latest layout.
        }
        stale = true;
        switch (app.take(input, now())) {
        case screens::App::Order::none: break;
        case screens::App::Order::repaint: terminal.repaint(); break;
        case screens::App::Order::suspend: terminal.suspend(); break;
        case screens::App::Order::quit: return false;
        }
    }
}

void attend(club::Guest& guest, const screens::App& app, const std::deque<canvas::Input>& inputs) {
    if (!inputs.empty() || app.is_watching()) {
        guest.heard();
    }
    guest.is_cut_off |= std::ranges::count(inputs, canvas::Input(canvas::SystemRequest::quit)) > 0;
}

} // namespace

bool run_full_screen(const Invocation& call, PlaySetup& setup, screens::Destination first,
                     const std::string& first_notice) {
    store::Profile& profile = setup.profile();
    // A notice goes at the next key, so it is said again once the screen has been given back.
    std::vector<Fault> told;
    const os::ScopeGuard tell_again(
        [&] { std::ranges::for_each(told, [&](const Fault& notice) { call.complain(notice); }); });
    const auto terminal = call.arguments.has("--line") || call.words.is_spoken()
                              ? nullptr
                              : terminal::open_terminal();
    if (!terminal) {
        return false;
    }
    if (call.guest != nullptr) {
        terminal->watch_link();
    }
    const auto* const asked = std::get_if<request::Request>(&first);
    const bool plays = asked != nullptr && asked->is_solo();
    const std::optional<Level> level = plays ? asked->level : std::nullopt;
    // Opening the database is a quarter of start-up, and a new board can be drawn without it.
    profile.is_deferred = level.has_value();
    play::Worker worker([&] { terminal->wake(); });
    const auto connector = sockets::make_connector(call.data_folder(), [&] { terminal->wake(); });
    screens::Context context(
        profile, worker, call.settings,
        {terminal->abilities(), call.preferences.themes, system_language(), os::login_name(),
         call.guest, [&](const settings::Assignment& setting) { setup.keep_setting(setting); },
         call.words, connector.get()});
    context.notices.assign(first_notice.empty() ? 0 : 1, first_notice);
    for (Fault mistake : call.preferences.mistakes) {
        mistake.file = os::file_name(
            os::path_of(mistake.file).filename()); // The whole name went to standard error.
        context.notices.push_back(context.look.words.explain(mistake));
    }
    screens::App app(context, now());
    std::holds_alternative<screens::ToReplay>(first)
        ? app.open_in_place_of_menu(std::move(first), now())
        : app.open(std::move(first), now());

    const auto show = [&] {
        profile.saves.catch_up(now());
        for (const Fault& notice : profile.take_notices()) {
            context.notices.push_back(context.look.words.explain(notice));
            told.push_back(notice);
        }
        const Instant drawn_at = now();
        canvas::Canvas canvas = terminal->canvas();
        app.draw(canvas, drawn_at);
        terminal->use_mouse(app.wants_mouse());
        terminal->show(canvas);
        const auto due = sooner(app.wake_at(drawn_at), profile.saves.next_retry());
        return call.guest != nullptr ? sooner(due, drawn_at + club::Guest::between_looks) : due;
    };
    show();
    if (std::exchange(profile.is_deferred, false)) {
        context.read_records();
    }
    if (plays) { // Neither the first frame nor a move waits for this.
        profile.prepare();
    }
    if (level) {
        context.remember(*level);
    }
    std::deque<canvas::Input> inputs;
    while (obey(*terminal, app, worker, inputs)) {
        std::ranges::copy(terminal->wait_for_input(show()), std::back_inserter(inputs));
        if (call.guest != nullptr) {
            attend(*call.guest, app, inputs);
        }
        profile.follow_host(now());
    }
    setup.leaves_a_game =
        context.solo.has_game_under_way() && (call.guest == nullptr || !call.guest->is_cut_off);
    return true;
}

} // namespace mines::commands
