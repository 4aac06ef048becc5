#include "commands.hpp"
#include "front/commands/json.hpp"
#include "front/commands/sources.hpp"
#include "game/learn/demands.hpp"
#include "game/learn/shortest.hpp"
#include "game/words/figures.hpp"
#include "game/words/titles.hpp"
#include "library/unicode/width.hpp"
#include "mines/formats/game_id.hpp"

namespace mines::commands {
namespace {

Json inspection_json(const std::string& name, const formats::Source& source, const Result& result) {
    const Recording& recording = source.recording;
    Json json = json_of(recording.rules.level);
    json.update({{"source", name},
                 {"rows", recording.layout->rows()},
                 {"bbbv", result.metrics.bbbv},
                 {"openings", result.metrics.openings},
                 {"islands", result.metrics.islands},
                 {"zini", result.zini.value_or(0)},
                 {"grade", grade_json(learn::grade_of(recording).value_or(Dealing::plain))},
                 {"game_id", formats::has_game_id(recording.rules.level.size)
                                 ? Json(formats::game_id_of(recording))
                                 : Json()}});
    if (recording.rules.start) {
        json["start"] = json_of(*recording.rules.start);
    }
    if (source.is_game) {
        const std::optional<Millis> estimate = result.estimated_time();
        json.update({{"won", result.status == Status::won},
                     {"time_ms", result.time.count()},
                     {"solved_bbbv", result.metrics.solved_bbbv},
                     {"left", result.clicks.left},
                     {"right", result.clicks.right},
                     {"chord", result.clicks.chord},
                     {"estimated_time_ms", estimate ? Json(estimate->count()) : Json()},
                     {"practice", source.is_practice}});
    }
    return json;
}

void print_inspection(const Invocation& call, const std::string& name,
                      const formats::Source& source, const Result& result) {
    const words::Words& words = call.words;
    const Recording& recording = source.recording;
    const Metrics& metrics = result.metrics;
    call.print(words("inspect.board", unicode::shortened(name, 200),
                     dimensions_of(recording.rules.level), metrics.bbbv, metrics.openings,
                     metrics.islands, result.zini.value_or(0)));
    if (const std::optional<Dealing> grade = learn::grade_of(recording)) {
        call.print(words::board_grade_text(words, *grade));
    }
    if (source.is_game) {
        call.print(words.list(std::array{
            words("inspect.game", words::outcome_text(words, outcome_of(result.status)),
                  words::exact_time(call.words, result.time), result.clicks.left,
                  result.clicks.right, result.clicks.chord),
            source.is_practice ? words::unranked_title(words, Unranked::practice) : ""}));
        call.say(words.list(words::result_figures(words, result)));
    }
    call.print(words::joined(recording.layout->rows(), "\n"));
    if (formats::has_game_id(recording.rules.level.size)) {
        call.print(words("share.id", formats::game_id_of(recording)));
    }
}

Json shortest_json(std::span<const Entry> way) {
    Json moves = Json::array();
    for (const Entry& entry : way) {
        const Move move = entry.move;
        moves.push_back({name_of(move.verb), move.at.row + 1, move.at.column + 1});
    }
    return {{"fewest_clicks", way.size()}, {"shortest", moves}};
}

void print_shortest(const Invocation& call, std::span<const Entry> way) {
    call.print(call.words.count("result.possible", std::ssize(way)));
    for (const Entry& entry : way) {
        call.print("  " + words::step_text(call.words, entry));
    }
}

} // namespace

int inspect_command(const Invocation& call) {
    (void)call.arguments.shape(); // A bad --shape is a usage error, and no file's fault.
    int printed = 0;
    return call.for_each_operand([&](const std::string& name) {
        const formats::Source source = load_source(call, name);
        Result result = result_of(source.recording, game_at_end(source.recording));
        result.zini = result.zini ? *result.zini : zini(*source.recording.layout);
        const bool wants_way = call.arguments.has("--shortest");
        const std::vector<Entry> way =
            wants_way ? learn::shortest_way_through(source.recording).log : std::vector<Entry>();
        if (wants_way && way.empty()) {
            throw Fault("shortest.too_large", solver::most_cells_for_shortest_way).in_file(name);
        }
        if (call.arguments.has("--json")) {
            Json json = inspection_json(name, source, result);
            json.update(wants_way ? shortest_json(way) : Json::object());
            call.print(line_of(json));
            return;
        }
        if (printed++ > 0) {
            call.print("");
        }
        print_inspection(call, name, source, result);
        if (wants_way) {
            print_shortest(call, way);
        }
    });
}

} // namespace mines::commands
