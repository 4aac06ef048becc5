#pragma once

#include "mines/core/recording.hpp"

#include <string>
#include <string_view>

namespace mines::formats {

/// A game or a bare board, from wherever it came.
struct Source {
    Recording recording;
    bool is_game = false;
    bool is_practice = false;
    std::optional<Date> date; ///< When it was played, where the file says.
};

/// Reads a file in the format that its name, or failing that its bytes, shows. `shape` applies only
/// to a plain text board, since every other format holds squares.
[[nodiscard]] Source read_source(std::string_view name, std::string_view bytes,
                                 Shape shape = Shape::square);

/// True for the extensions of the formats that hold a game.
[[nodiscard]] bool is_named_like_a_replay(std::string_view name);

using Writer = std::string (*)(const Source&);

/// The writer of the format that the name's extension stands for. Throws if there is none.
/// A writer throws for a board that its format cannot hold.
[[nodiscard]] Writer writer_for(std::string_view name);
/// Throws if the format that the name's extension stands for cannot hold a board of this shape.
void check_holds_shape(std::string_view name, Shape shape);

} // namespace mines::formats
