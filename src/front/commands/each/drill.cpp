#include "commands.hpp"
#include "front/commands/json.hpp"
#include "front/commands/play_setup.hpp"
#include "front/typed/picture.hpp"
#include "game/learn/wording.hpp"
#include "mines/solver/odds.hpp"

namespace mines::commands {
namespace {

Json puzzle_json(const learn::Puzzle& puzzle) {
    const Game game = game_at_end(puzzle.position);
    const PlayerView& view = game.view();
    const solver::Odds odds = solver::odds_of(view);
    std::vector<std::string> rows(view.size().height);
    Json safe = Json::array();
    Json mined = Json::array();
    view.size().for_each([&](Position at) {
        rows[at.row] += view.is_open(at) ? static_cast<char>('0' + view.number_at(at)) : '.';
        if (!view.is_open(at) && (odds.risk[at] == 0 || odds.risk[at] == 1)) {
            (odds.risk[at] == 0 ? safe : mined).push_back(json_of(at));
        }
    });
    Json json{{"pattern", name_of(puzzle.pattern)}};
    json.update(json_of(view.level()));
    json.update({{"view", rows}, {"safe", safe}, {"mined", mined}});
    if (puzzle.mistake) {
        json.update({{"game", puzzle.mistake->game}, {"move", puzzle.mistake->step + 1}});
    }
    return json;
}

void print_puzzles(const Invocation& call, learn::Drill& drill, std::uint64_t count) {
    const bool as_json = call.arguments.has("--json");
    for (std::uint64_t i = 0; i < count; ++i) {
        const std::optional<learn::Puzzle> puzzle = drill.next_after_judging();
        if (!puzzle) {
            if (i == 0 && !as_json) {
                call.print(call.words("drill.no_mistakes"));
            }
            return;
        }
        const Game game = game_at_end(puzzle->position);
        call.print(as_json ? line_of(puzzle_json(*puzzle))
                           : call.words.sentences(
                                 std::array{learn::task_text(call.words, *puzzle),
                                            call.words("drill.line_mines", game.mines_left())}) +
                                 '\n' + typed::labelled_picture(game));
    }
}

} // namespace

int drill_command(const Invocation& call) {
    request::Request asked = call.request(request::Kind::drill);
    asked.seed = call.arguments.seed();
    const std::optional<std::uint64_t> count = call.arguments.number("--count", 1, 1'000'000);
    PlaySetup setup(call);
    if (!count && !call.arguments.has("--json")) {
        setup.run(asked);
        return 0;
    }
    learn::Drill drill(setup.profile(), asked.topic, asked.seed.value_or(seed_from_clock()));
    print_puzzles(call, drill, count.value_or(1));
    if (asked.topic.is_mistakes && drill.fault()) {
        throw Fault(*drill.fault());
    }
    return 0;
}

} // namespace mines::commands
