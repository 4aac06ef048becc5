#include "sources.hpp"

#include "files.hpp"
#include "mines/formats/game_id.hpp"
#include "mines/unicode/typed.hpp"
#include "mines/unicode/width.hpp"

namespace mines::cli {
namespace {

formats::Source stored_game(const Invocation& call, const std::string& name) {
    std::optional<store::SavedGame> saved;
    call.with_store([&](store::Store& store) {
        std::optional<GameId> id = unicode::to_number<GameId>(name);
        if (name == "last") {
            store.history(call.arguments.player(), [&](const Summary& game) {
                id = game.id;
                return false;
            });
        }
        saved = store.disclose(id.value_or(0));
    });
    if (!saved) {
        throw Fault("records.no_such_game", name);
    }
    return {std::move(saved->recording), true, !saved->progress.ranked};
}

formats::Source any_source(const Invocation& call, const std::string& name) {
    if (name == "last" || unicode::is_digits(name)) {
        return stored_game(call, name);
    }
    std::error_code ignored;
    const bool is_id =
        formats::looks_like_game_id(name) && !std::filesystem::exists(path_of(name), ignored);
    try {
        return is_id ? formats::Source{formats::read_game_id(name)}
                     : formats::read_source(name, read_file(name));
    } catch (const Fault& fault) {
        throw fault.in_file(is_id ? unicode::shortened(name, 24) : name);
    }
}

} // namespace

formats::Source load_source(const Invocation& call, const std::string& name) {
    formats::Source source = any_source(call, name);
    if (!source.recording.layout) {
        throw Fault("records.not_dealt", name);
    }
    return source;
}

Recording load_game(const Invocation& call, const std::string& name) {
    formats::Source source = any_source(call, name);
    if (!source.is_game) {
        throw Fault("file.no_moves").in_file(name);
    }
    return std::move(source.recording);
}

} // namespace mines::cli
