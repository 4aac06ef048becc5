#include "sources.hpp"

#include "game/play/daily.hpp"
#include "game/words/titles.hpp"
#include "library/unicode/typed.hpp"
#include "library/unicode/width.hpp"
#include "mines/formats/game_id.hpp"
#include "platform/os/environment.hpp"
#include "platform/os/files.hpp"

namespace mines::commands {
namespace {

bool names_stored_game(const std::string& name) {
    return name == "last" || unicode::is_digits(name);
}

/// A person who types "last" may not think of the game that they left open. A script is not asked.
void ask_before_showing(const Invocation& call, store::Store& store, const Summary& game) {
    if (game.is_spoiled_by_showing() && call.console.is_process && os::input_is_terminal() &&
        !call.confirms(call.words("records.ask_show", game.id,
                                  words::contest_title(call.words, game.contest)))) {
        const std::vector<Summary> finished =
            store.games({.games = store::GameQuery::Games::finished, .player = game.player}, 1);
        throw finished.empty() ? Fault("records.not_shown")
                               : Fault("records.try_finished", finished[0].id);
    }
}

formats::Source stored_game(const Invocation& call, const std::string& name) {
    std::optional<store::SavedGame> saved;
    call.with_store([&](store::Store& store) {
        if (const std::optional<Summary> game = find_game(call, store, name)) {
            check_shape(game->contest.level.size, call.arguments.shape());
            ask_before_showing(call, store, *game);
            saved = store.load_to_show(game->id);
        }
    });
    if (!saved) {
        throw Fault("records.no_such_game", name);
    }
    return {std::move(saved->recording), true, saved->is_practice, saved->date};
}

formats::Source file_or_game_id(const Invocation& call, const std::string& name) {
    std::error_code ignored;
    const bool is_id =
        (formats::looks_like_game_id(name) || formats::looks_like_web_address(name)) &&
        !std::filesystem::exists(os::path_of(name), ignored);
    const std::optional<Shape> shape = call.arguments.shape();
    try {
        formats::Source source =
            is_id ? formats::Source{formats::read_game_id(name)}
                  : formats::read_source(name, call.read(name), shape.value_or(Shape::square));
        check_shape(source.recording.rules.level.size, shape);
        return source;
    } catch (const Fault& fault) {
        throw fault.in_file(is_id ? unicode::shortened(name, 24) : name);
    }
}

formats::Source any_source(const Invocation& call, const std::string& name) {
    formats::Source source =
        names_stored_game(name) ? stored_game(call, name) : file_or_game_id(call, name);
    if (const auto& layout = source.recording.layout) {
        call.with_store(
            [&](store::Store& store) { play::note_shown(store, call.player(), *layout); });
    }
    return source;
}

} // namespace

std::optional<Summary> find_game(const Invocation& call, store::Store& store,
                                 const std::string& name) {
    if (name != "last") {
        return store.summary(unicode::to_number<std::uint32_t>(name).value_or(0));
    }
    const std::vector<Summary> newest = store.history_page(call.arguments.player(), {}, 1);
    return newest.empty() ? std::nullopt : std::optional(newest[0]);
}

void check_shape(Size size, std::optional<Shape> asked) {
    if (asked && asked != size.shape) {
        throw Fault("file.other_shape", name_of(size.shape), name_of(*asked));
    }
}

std::optional<Level> stored_level(const Invocation& call, const std::string& name) {
    std::optional<Summary> game;
    if (names_stored_game(name)) {
        call.with_store([&](store::Store& store) { game = find_game(call, store, name); });
    }
    return game ? std::optional(game->contest.level) : std::nullopt;
}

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

} // namespace mines::commands
