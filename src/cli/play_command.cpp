#include "files.hpp"
#include "invocation.hpp"
#include "loop.hpp"
#include "mines/formats/plain_board.hpp"
#include "mines/line/dialogue.hpp"
#include "mines/play/dealer.hpp"
#include "mines/term/system.hpp"

namespace mines::cli {
namespace {

Recording chosen_game(const Invocation& call) {
    const Arguments& arguments = call.arguments;
    if (const auto board = arguments.text("--board")) {
        try {
            Recording game = recording_of(formats::read_plain_board(read_file(*board)));
            game.rules.question_marks = call.settings.question_marks;
            return game;
        } catch (const Fault& fault) {
            throw fault.in_file(*board);
        }
    }
    return play::new_game({arguments.level().value_or(beginner), call.settings.first_click,
                           call.settings.question_marks},
                          arguments.seed());
}

} // namespace

int play_command(const Invocation& call) {
    const Arguments& arguments = call.arguments;
    arguments.exclude("--board", {"LEVEL", "--seed"});
    auto session = std::make_unique<play::Session>(chosen_game(call));

    const auto terminal = arguments.has("--line") ? nullptr : term::open_terminal();
    if (!terminal) {
        line::play_by_lines(*session, call.words,
                            {call.console.in, call.console.out, term::input_is_terminal()});
        return 0;
    }
    const auto now = std::chrono::steady_clock::now();
    ui::Context context(call.settings, terminal->abilities());
    ui::App app(context, now);
    if (arguments.level() || arguments.has("--board")) {
        context.session = std::move(session);
        app.open_game(now);
    } else {
        context.seed = arguments.seed();
    }
    run_loop(*terminal, context, app);
    return 0;
}

} // namespace mines::cli
