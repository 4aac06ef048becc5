#include "cli/loop.hpp"
#include "cli/play_setup.hpp"
#include "cli/sources.hpp"
#include "commands.hpp"
#include "line/solo_seat.hpp"
#include "model/table.hpp"
#include "play/daily.hpp"
#include "play/dealer.hpp"
#include "system/environment.hpp"
#include "unicode/typed.hpp"

namespace mines::cli {
namespace {

/// A level, a race at a level, or a day's board. With none, the menu.
struct GameChoice {
    std::optional<Level> level;
    std::optional<int> day;
    bool is_race = false;
};

/// What a kiosk's guest typed after the host's name. It is never run.
std::optional<GameChoice> guests_choice(const Invocation& call, std::vector<std::string>& notices) {
    const std::string typed = unicode::folded(system::environment("SSH_ORIGINAL_COMMAND"));
    const std::vector<std::string_view> words = unicode::split(typed, " \t");
    if (!call.arguments.has("--kiosk") || words.empty()) {
        return std::nullopt;
    }
    const bool is_daily = words[0] == "daily" && words.size() <= 2;
    try {
        if (is_daily) {
            return GameChoice{.day = words.size() == 2 ? play::parse_day(words[1], play::today())
                                                       : play::today()};
        }
        if (words[0] == "race" && words.size() <= 2) {
            const Level level = words.size() == 2 ? parse_level(words[1]) : beginner;
            check_terms({.level = level});
            return GameChoice{.level = level, .is_race = true};
        }
        return GameChoice{parse_level(typed)};
    } catch (const Fault& fault) {
        const Fault refusal = is_daily || words[0] == "race" ? fault : Fault("usage.only_a_level");
        if (!system::input_is_terminal()) { // Such as sftp, scp or rsync, which would take a game
                                            // for
                                            // their answer.
            throw UsageFault(refusal);
        }
        notices.push_back(call.words.explain(refusal));
        return std::nullopt;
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
    std::vector<std::string> notices;
    const GameChoice choice = guests_choice(call, notices).value_or(own_choice(arguments));
    const std::optional<Level> level = choice.level;
    if (choice.is_race) {
        return race_at(call, *level, {});
    }
    PlaySetup setup(call);
    store::Profile& profile = setup.profile();
    auto session = level ? nullptr : chosen_session(call, profile, choice.day);

    const auto open = [&](ui::Context& context, ui::App& app, Instant now) {
        context.notices.insert(context.notices.begin(), notices.begin(), notices.end());
        context.session = std::move(session);
        if (level) {
            context.start(game_at(call, *level));
        }
        if (context.session) {
            app.open(ui::Place::game, now);
        } else {
            context.seed = seed;
        }
    };
    if (run_full_screen(call, profile, open)) {
        return 0;
    }
    for (const std::string& notice : notices) {
        call.print(notice);
    }
    if (!session) {
        session = std::make_unique<play::Session>(profile, game_at(call, level.value_or(beginner)));
    }
    line::play_by_lines(setup.by_lines(), session, call.settings.staged_hints);
    return 0;
}

} // namespace mines::cli
