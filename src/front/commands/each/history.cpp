#include "commands.hpp"
#include "front/commands/summary_json.hpp"
#include "game/store/history_reader.hpp"

namespace mines::commands {
namespace {

store::GameQuery query_of(const Arguments& arguments) {
    using Games = store::GameQuery::Games;
    return {.games = arguments.has("--won") ? Games::wins : Games::all,
            .player = arguments.player(),
            .level = arguments.level(),
            .only_without_flags = arguments.has("--no-flags"),
            .order = *std::ranges::find(store::game_orders,
                                        arguments.listed_choice("--sort").value_or("date"),
                                        &store::GameOrder::name)};
}

} // namespace

int history_command(const Invocation& call) {
    constexpr int page = 1000;
    const store::GameQuery query = query_of(call.arguments);
    call.with_store([&](store::Store& store) {
        store::HistoryReader reader(query);
        std::vector<Summary> games = reader.next(store, page);
        if (games.empty() && !call.arguments.has("--json")) {
            call.print(call.words(query.keeps_all() ? "records.no_games" : "records.none_match"));
        }
        for (std::vector<int> widths; !games.empty(); games = reader.next(store, page)) {
            if (call.arguments.has("--json")) {
                for (const Summary& game : games) {
                    call.print(line_of(summary_json(game)));
                }
            } else {
                const std::size_t headings = widths.empty() ? 0 : 1; // Print them only once.
                const words::TableLines table =
                    words::history_table(call.words, games, words::any_width, &widths);
                call.print(words::joined(std::span(table).subspan(headings), "\n"));
            }
        }
    });
    return 0;
}

} // namespace mines::commands
