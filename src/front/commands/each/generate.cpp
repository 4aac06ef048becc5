#include "commands.hpp"
#include "front/commands/json.hpp"
#include "game/play/daily.hpp"
#include "game/play/dealer.hpp"
#include "game/words/figures.hpp"

namespace mines::commands {

int generate_command(const Invocation& call) {
    const Arguments& arguments = call.arguments;
    const Rules rules = settings::rules_for(call.settings, arguments.level().value_or(beginner));
    const Position start = arguments.start(rules.level.size).value_or(rules.level.size.centre());
    const Seed first_seed = arguments.seed().value_or(seed_from_clock());
    const std::uint64_t count = arguments.number("--count", 1, 1'000'000'000).value_or(1);

    for (std::uint64_t i = 0; i < count; ++i) {
        const Seed seed = first_seed + i;
        const Layout layout = play::deal(rules, seed, start);
        if (play::is_seed_of_daily(seed)) {
            call.with_store(
                [&](store::Store& store) { play::note_shown(store, call.player(), layout); });
        }
        if (arguments.has("--json")) {
            Json board = json_of(rules.level);
            board.update({{"seed", seed},
                          {"grade", grade_json(rules.dealing)},
                          {"start", json_of(start)},
                          {"rows", layout.rows()}});
            call.print(line_of(board));
            continue;
        }
        if (i > 0) {
            call.print("");
        }
        call.print(call.words("generate.title", words::level_title(call.words, rules.level), seed,
                              start.row + 1, start.column + 1));
        call.print(words::joined(layout.rows(), "\n"));
    }
    return 0;
}

} // namespace mines::commands
