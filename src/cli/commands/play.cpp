#include "play.hpp"

#include "../loop.hpp"
#include "../sitting.hpp"
#include "../sources.hpp"
#include "mines/line/dialogue.hpp"
#include "mines/match/internal/table.hpp"
#include "mines/play/dealer.hpp"
#include "mines/play/internal/daily.hpp"
#include "mines/term/system.hpp"
#include "mines/unicode/typed.hpp"
#include "together.hpp"

namespace mines::cli {
namespace {

/// A level, a race at a level, or a day's board. With none, the menu.
struct Request {
    std::optional<Level> level;
    std::optional<int> day;
    bool is_race = false;
};

/// What a kiosk's guest typed after the host's name. It is never run.
std::optional<Request> guests_request(const Invocation& call, std::vector<std::string>& notices) {
    const std::string typed = unicode::folded(term::environment("SSH_ORIGINAL_COMMAND"));
    const std::vector<std::string_view> words = unicode::split(typed, " \t");
    if (!call.arguments.has("--kiosk") || words.empty()) {
        return std::nullopt;
    }
    const bool is_daily = words[0] == "daily" && words.size() <= 2;
    try {
        if (is_daily) {
            return Request{.day = words.size() == 2 ? play::parse_day(words[1], play::today())
                                                    : play::today()};
        }
        if (words[0] == "race" && words.size() <= 2) {
            const Level level = words.size() == 2 ? parse_level(words[1]) : beginner;
            match::check_terms({.level = level});
            return Request{.level = level, .is_race = true};
        }
        return Request{parse_level(typed)};
    } catch (const Fault& fault) {
        const Fault refusal = is_daily || words[0] == "race" ? fault : Fault("usage.only_a_level");
        if (!term::input_is_terminal()) { // Such as sftp, scp or rsync, which would take a game for
                                          // their answer.
            throw UsageFault(refusal);
        }
        notices.push_back(call.words.explain(refusal));
        return std::nullopt;
    }
}

Request own_request(const Arguments& arguments) {
    if (!arguments.is_daily()) {
        return {arguments.level()};
    }
    try {
        return {.day = arguments.operands().size() > 1
                           ? play::parse_day(arguments.operands()[1], play::today())
                           : play::today()};
    } catch (const Fault& fault) {
        throw UsageFault(fault);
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
std::unique_ptr<play::Session> chosen_session(const Invocation& call, play::Keeper& keeper,
                                              std::optional<int> day) {
    if (day) {
        return play::session_for_day(keeper, *day, play::today(), call.settings.question_marks);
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
    const Request request = guests_request(call, notices).value_or(own_request(arguments));
    const std::optional<Level> level = request.level;
    if (request.is_race) {
        return race_at(call, *level, {});
    }
    Sitting sitting(call);
    play::Keeper& keeper = sitting.keeper();
    auto session = level ? nullptr : chosen_session(call, keeper, request.day);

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
        return 0;
    }
    for (const std::string& notice : notices) {
        call.print(notice);
    }
    if (!session) {
        session = std::make_unique<play::Session>(keeper, game_at(call, level.value_or(beginner)));
    }
    line::play_by_lines(sitting.by_lines(), session, call.settings.staged_hints);
    return 0;
}

} // namespace mines::cli
