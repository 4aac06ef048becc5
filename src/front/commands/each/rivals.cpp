#include "commands.hpp"
#include "front/commands/json.hpp"
#include "game/store/matches.hpp"
#include "game/words/matches.hpp"

namespace mines::commands {

int rivals_command(const Invocation& call) {
    constexpr std::array kinds{"person", "bot", "ghost"};
    std::vector<Rivalry> rivals;
    call.with_store(
        [&](store::Store& store) { rivals = store::Matches(store).rivalries(call.player()); });
    if (!call.arguments.has("--json")) {
        call.print(rivals.empty() ? call.words("together.no_record")
                                  : words::table_text(words::rivals_table(call.words, rivals,
                                                                          call.words.columns())));
        return 0;
    }
    for (const Rivalry& rival : rivals) {
        call.print(line_of({{"rival", rival.player.name},
                            {"kind", kinds.at(static_cast<std::size_t>(rival.player.kind))},
                            {"won", rival.won},
                            {"lost", rival.lost},
                            {"coops", rival.played_together},
                            {"coops_cleared", rival.cleared_together}}));
    }
    return 0;
}

} // namespace mines::commands
