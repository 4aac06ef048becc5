#include "cli/summary_json.hpp"
#include "commands.hpp"

namespace mines::cli {

int history_command(const Invocation& call) {
    constexpr int page = 1000;
    call.with_store([&](store::Store& store) {
        std::vector<Summary> games = store.history_page(call.arguments.player(), {}, page);
        if (games.empty() && !call.arguments.has("--json")) {
            call.print(call.words("records.no_games"));
        }
        for (std::vector<int> widths; !games.empty();
             games = store.history_page(call.arguments.player(), games.back().id, page)) {
            if (call.arguments.has("--json")) {
                for (const Summary& game : games) {
                    call.print(line_of(summary_json(game)));
                }
            } else {
                const std::size_t headings = widths.empty() ? 0 : 1; // They have been printed.
                const text::TableLines table =
                    text::history_table(call.words, games, text::any_width, &widths);
                call.print(text::joined(std::span(table).subspan(headings), "\n"));
            }
        }
    });
    return 0;
}

} // namespace mines::cli
