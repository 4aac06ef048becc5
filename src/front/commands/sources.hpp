#pragma once

#include "invocation.hpp"
#include "mines/formats/source.hpp"

namespace mines::commands {

/// Loads a board with its mines from a stored game's id, "last", a game ID or a file's name.
/// Loading makes an unfinished game practice, and also the player's try at a daily on that board.
[[nodiscard]] formats::Source load_source(const Invocation& call, const std::string& name);

/// Like `load_source`, but refuses a bare board, and accepts a game that has no mines yet.
[[nodiscard]] Recording load_game(const Invocation& call, const std::string& name);

/// Refuses a source that has a shape of its own, if --shape asked for another.
void check_shape(Size size, std::optional<Shape> asked);

/// The level of the stored game with this name, if any. Asking does not make the game practice.
[[nodiscard]] std::optional<Level> stored_level(const Invocation& call, const std::string& name);

/// Finds a stored game by its id, or the newest one by the name "last".
[[nodiscard]] std::optional<Summary> find_game(const Invocation& call, store::Store& store,
                                               const std::string& name);

} // namespace mines::commands
