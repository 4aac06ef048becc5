#include "club/folder.hpp"
#include "commands.hpp"
#include "front/commands/guests_request.hpp"
#include "front/commands/loop.hpp"
#include "front/commands/play_setup.hpp"
#include "front/commands/sources.hpp"
#include "front/typed/solo_seat.hpp"
#include "front/typed/spoken_menu.hpp"
#include "game/play/daily.hpp"
#include "game/play/dealer.hpp"
#include "game/words/tables.hpp"

namespace mines::commands {
namespace {

/// It keeps the host's settings, and takes no option from the guest.
int run_for_guest(const Invocation& call, std::vector<std::string> words) {
    if (words.front() != "scores") {
        words.emplace_back("--kiosk");
        if (call.arguments.has("--line")) {
            words.emplace_back("--line");
        }
    }
    return run_within(call, std::move(words));
}

void greet_by_lines(const Invocation& call, const store::Profile& profile) {
    for (const std::string& line : {club::welcome_in(call.data_folder()),
                                    words::online_text(call.words, profile.others_online())}) {
        if (!line.empty()) {
            call.print(line);
        }
    }
}

GameChoice own_choice(const Arguments& arguments) {
    if (!arguments.is_daily()) {
        return {arguments.level()};
    }
    return {.day = arguments.operands().size() > 1 ? as_usage([&] {
                return play::parse_day(arguments.operands()[1], play::today());
            })
                                                   : play::today()};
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
std::unique_ptr<play::Session> chosen_session(const Invocation& call, store::Profile& profile,
                                              std::optional<int> day) {
    if (day) {
        return play::session_for_day(profile, *day, play::today(), call.settings.question_marks);
    }
    if (const auto board = call.arguments.text("--board")) {
        return std::make_unique<play::Session>(profile, game_on_board(call, *board));
    }
    if (!call.arguments.has("--continue")) {
        return nullptr;
    }
    auto [session, fault] = play::continue_newest(profile);
    // A host may give every guest --continue, so there it falls back on the menu.
    if (!session && !call.arguments.has("--kiosk")) {
        throw fault.value_or(Fault("records.none_to_continue"));
    }
    return std::move(session);
}

} // namespace

int play_command(const Invocation& call) {
    const Arguments& arguments = call.arguments;
    arguments.exclude("--board", {"LEVEL", "--seed", "--no-guess", "--grade", "--kiosk"});
    for (const char* const option : {"--seed", "--grade"}) {
        if (arguments.is_daily() && arguments.has(option)) {
            throw UsageFault("usage.conflict", "daily", option);
        }
    }
    arguments.exclude("--continue", {"LEVEL", "--seed", "--board"});
    if (arguments.shape() && !arguments.has("--board")) {
        throw UsageFault("usage.shape_needs_board");
    }
    const std::optional<Seed> seed = arguments.seed();
    const bool is_kiosk = arguments.has("--kiosk");
    const GameChoice choice =
        (is_kiosk ? guests_request() : std::nullopt).value_or(own_choice(arguments));
    if (!choice.command.empty()) {
        return run_for_guest(call, choice.command);
    }
    const std::optional<Level> level = choice.level;
    if (choice.is_race) {
        return race_at(call, *level, {});
    }
    PlaySetup setup(call);
    store::Profile& profile = setup.profile();
    auto session = level ? nullptr : chosen_session(call, profile, choice.day);

    const auto open = [&](screens::Context& context, screens::App& app, Instant now) {
        if (choice.refusal) {
            context.notices.insert(context.notices.begin(), call.words.explain(*choice.refusal));
        }
        context.session = std::move(session);
        if (level) {
            context.start(game_at(call, *level));
        }
        if (context.session) {
            app.open(screens::Place::game, now);
        } else {
            context.seed = seed;
        }
    };
    if (run_full_screen(call, profile, open)) {
        return 0;
    }
    if (choice.refusal) {
        call.print(call.words.explain(*choice.refusal));
    }
    if (is_kiosk) {
        greet_by_lines(call, profile);
    }
    if (!session) {
        session = std::make_unique<play::Session>(profile, game_at(call, level.value_or(beginner)));
    }
    if (call.words.is_spoken()) {
        play_by_ear(call, setup, std::move(session));
    } else {
        typed::play_by_lines(setup.by_lines(), session, call.settings.staged_hints);
    }
    return 0;
}

} // namespace mines::commands
