#include "sources.hpp"

#include "mines/unicode/typed.hpp"

namespace mines::cli {

Recording load_source(const Invocation& call, const std::string& name) {
    std::optional<Recording> recording;
    call.with_store([&](store::Store& store) {
        std::optional<GameId> id = unicode::to_number<GameId>(name);
        if (name == "last") {
            store.history(call.arguments.player(), [&](const Summary& game) {
                id = game.id;
                return false;
            });
        }
        recording = store.disclose(id.value_or(0));
    });
    if (!recording) {
        throw Fault("records.no_such_game", name);
    }
    return *recording;
}

} // namespace mines::cli
