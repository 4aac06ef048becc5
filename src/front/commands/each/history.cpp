#include "commands.hpp"
#include "front/commands/csv.hpp"
#include "front/commands/summary_json.hpp"
#include "game/store/history_reader.hpp"

#include <utility>

namespace mines::commands {
namespace {

store::GameQuery query_of(const Arguments& arguments) {
    using Games = store::GameQuery::Games;
    return {.games = arguments.has("--won") ? Games::wins : Games::all,
            .player = arguments.player(),
            .level = arguments.level(),
            .only_without_flags = arguments.has("--no-flags"),
            .order = store::order_named(arguments.listed_choice("--sort").value_or("date"))};
}

void print_for_programs(const Invocation& call, store::Store& store, const Summary& game) {
    Json json = summary_json(game, store.wasted_clicks(game.id));
    if (call.arguments.has("--csv")) {
        json["player"] = as_spreadsheet_text(game.player);
    }
    call.print(call.arguments.has("--csv") ? csv_line_of(json) : line_of(json));
}

} // namespace

int history_command(const Invocation& call) {
    constexpr int page = 1000;
    call.arguments.exclude("--csv", {"--json"});
    const bool is_for_programs = call.arguments.has("--json") || call.arguments.has("--csv");
    const store::GameQuery query = query_of(call.arguments);
    call.with_store([&](store::Store& store) {
        store::HistoryReader reader(query);
        std::vector<Summary> games = reader.next(store, page);
        if (call.arguments.has("--csv")) {
            call.print(csv_heading_of(summary_json({}, {})));
        } else if (games.empty() && !is_for_programs) {
            call.print(call.words(query.keeps_all() ? "records.no_games" : "records.none_match"));
        }
        std::size_t columns = 0;
        for (std::vector<int> widths; !games.empty(); games = reader.next(store, page)) {
            if (is_for_programs) {
                std::ranges::for_each(
                    games, [&](const Summary& game) { print_for_programs(call, store, game); });
                continue;
            }
            // The headings come again only if a longer name has pushed a column off the terminal.
            const words::TableLines table = words::history_table(call.words, games, &widths);
            const bool has_headings = std::exchange(columns, table[0].size()) != table[0].size();
            call.print(words::table_text(std::span(table).subspan(has_headings ? 0 : 1)));
        }
    });
    return 0;
}

} // namespace mines::commands
