#include "play.hpp"

#include "../loop.hpp"
#include "../sources.hpp"
#include "mines/line/dialogue.hpp"
#include "mines/play/dealer.hpp"
#include "mines/term/internal/stops.hpp"
#include "mines/term/system.hpp"
#include "mines/text/figures.hpp"
#include "mines/text/tables.hpp"
#include "mines/unicode/typed.hpp"

namespace mines::cli {
namespace {

/// What a kiosk's guest typed after the host's name. It can be a level, and is never run.
std::optional<Level> guests_level(const Invocation& call, std::vector<std::string>& notices) {
    const std::string request = term::environment("SSH_ORIGINAL_COMMAND");
    if (!call.arguments.has("--kiosk") || unicode::trimmed(request).empty()) {
        return std::nullopt;
    }
    try {
        return parse_level(request);
    } catch (const Fault&) {
        notices.push_back(call.words("usage.only_a_level"));
        return std::nullopt;
    }
}

Recording game_at(const Invocation& call, Level level) {
    return play::new_game(settings::rules_for(call.settings, level), call.arguments.seed());
}

Recording game_on_board(const Invocation& call, const std::string& board) {
    Recording game = play::same_board(load_source(call, board).recording);
    game.rules.question_marks = call.settings.question_marks;
    game.origin = Origin::loaded;
    game.day = 0;
    return game;
}

/// The game that was asked for by anything but a level. Null if there is none.
std::unique_ptr<play::Session> chosen_session(const Invocation& call, play::Keeper& keeper) {
    if (call.arguments.is_daily()) {
        return play::daily_session(keeper, play::day_of(std::chrono::system_clock::now()),
                                   call.settings.question_marks);
    }
    if (const auto board = call.arguments.text("--board")) {
        return std::make_unique<play::Session>(keeper, game_on_board(call, *board));
    }
    if (!call.arguments.has("--continue")) {
        return nullptr;
    }
    auto session = play::continue_newest(keeper);
    // A host may give every guest --continue, so there it falls back on the menu.
    if (!session && !call.arguments.has("--kiosk")) {
        throw keeper.trouble.value_or(Fault("records.none_to_continue"));
    }
    return session;
}

void finish_saving(const Invocation& call, play::Keeper& keeper) {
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

} // namespace

int play_command(const Invocation& call) {
    const Arguments& arguments = call.arguments;
    arguments.exclude("--board", {"LEVEL", "--seed", "--no-guess", "--kiosk"});
    if (arguments.is_daily() && arguments.has("--seed")) {
        throw UsageFault("usage.conflict", "daily", "--seed");
    }
    arguments.exclude("--continue", {"LEVEL", "--seed", "--board"});
    if (arguments.shape() && !arguments.has("--board")) {
        throw UsageFault("usage.shape_needs_board");
    }
    const std::optional<Seed> seed = arguments.seed();
    std::vector<std::string> notices;
    const std::optional<Level> asked = guests_level(call, notices);

    play::Keeper keeper(call.data_folder(), call.player());
    term::make_stops_wait();
    keeper.while_busy = term::hold_off_stops;
    if (arguments.has("--kiosk")) {
        keeper.ration();
    }
    const std::optional<Level> level = asked ? asked : arguments.level();
    auto session = level ? nullptr : chosen_session(call, keeper);
    const auto open = [&](ui::Context& context, ui::App& app, screen::Instant now) {
        context.notices.insert(context.notices.begin(), notices.begin(), notices.end());
        context.session = std::move(session);
        if (level) {
            context.start(game_at(call, *level));
        }
        if (context.session) {
            app.open_game(now);
        } else {
            context.seed = seed;
        }
    };
    if (run_full_screen(call, keeper, open)) {
        finish_saving(call, keeper);
        return 0;
    }
    for (const std::string& notice : notices) {
        call.print(notice);
    }
    if (!session) {
        session = std::make_unique<play::Session>(keeper, game_at(call, level.value_or(beginner)));
    }
    line::play_by_lines(keeper, session, call.words,
                        {call.console.in, call.console.out, term::input_is_terminal()});
    call.console.out.flush();
    finish_saving(call, keeper);
    return 0;
}

} // namespace mines::cli
