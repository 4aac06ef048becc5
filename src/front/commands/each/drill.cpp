#include "commands.hpp"
#include "front/commands/json.hpp"
#include "front/commands/loop.hpp"
#include "front/commands/play_setup.hpp"
#include "front/typed/exercise_seat.hpp"
#include "front/typed/picture.hpp"
#include "front/typed/spoken_menu.hpp"
#include "game/learn/wording.hpp"
#include "library/unicode/width.hpp"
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

learn::Topic drill_topic(const std::string& name) {
    const std::optional<learn::Topic> topic =
        name.empty() ? learn::Topic() : learn::topic_named(name);
    return topic ? *topic
                 : throw UsageFault("usage.bad_choice", "drill", unicode::shortened(name, 40),
                                    words::joined(learn::topic_names(), ", "));
}

int drill_command(const Invocation& call) {
    const Arguments& arguments = call.arguments;
    const std::string name = arguments.operands().empty() ? "" : arguments.operands().front();
    const learn::Topic topic = drill_topic(name);
    const Seed seed = arguments.seed().value_or(seed_from_clock());
    const std::optional<std::uint64_t> count = arguments.number("--count", 1, 1'000'000);

    PlaySetup setup(call);
    store::Profile& profile = setup.profile();
    learn::Drill drill(profile, topic, seed);
    if (count || arguments.has("--json")) {
        print_puzzles(call, drill, count.value_or(1));
        if (topic.is_mistakes && drill.fault()) {
            throw Fault(*drill.fault());
        }
    } else if (!run_full_screen(call, profile,
                                [&](screens::Context&, screens::App& app, Instant now) {
                                    app.open(screens::ToDrill{topic, seed}, now);
                                })) {
        run_by_lines(call, setup,
                     [&](typed::Dialogue& dialogue) { typed::drill_by_lines(dialogue, drill); });
    }
    return 0;
}

} // namespace mines::commands
