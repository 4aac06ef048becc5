#pragma once

#include "invocation.hpp"
#include "mines/formats/source.hpp"

namespace mines::commands {

/// What an id, "last", a game ID or a file's name stands for. It has its mines.
/// Showing an unfinished game makes it practice, and so does showing the board of a daily.
[[nodiscard]] formats::Source load_source(const Invocation& call, const std::string& name);

/// Unlike `load_source`, it must be a game, which may not have been dealt yet.
[[nodiscard]] Recording load_game(const Invocation& call, const std::string& name);

/// Refuses a source that has a shape of its own, if --shape asked for another.
void check_shape(Size size, std::optional<Shape> asked);

/// That of the stored game with this name, if any. Unlike loading, asking costs the game nothing.
[[nodiscard]] std::optional<Level> stored_level(const Invocation& call, const std::string& name);

/// By its id, or "last".
[[nodiscard]] std::optional<Summary> find_game(const Invocation& call, store::Store& store,
                                               const std::string& name);

} // namespace mines::commands
