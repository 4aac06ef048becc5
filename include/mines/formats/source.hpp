#pragma once

#include "mines/core/records.hpp"

#include <string>
#include <string_view>
#include <tuple>

namespace mines::formats {

/// A game or a bare board, from wherever it came.
struct Source {
    Recording recording;
    bool is_game = false;
    bool is_practice = false;
    std::optional<Date> date; ///< When it was played, where the file says.

    /// A structured binding takes the members that the first release had.
    template <std::size_t Index>
    [[nodiscard]] auto& get() {
        return std::get<Index>(std::tie(recording, is_game, is_practice));
    }
    template <std::size_t Index>
    [[nodiscard]] auto& get() const {
        return std::get<Index>(std::tie(recording, is_game, is_practice));
    }
};

/// Tells the format from the file's name, or failing that from its bytes.
[[nodiscard]] Source read_source(std::string_view name, std::string_view bytes);
/// A plain board is read in this shape. Every other format holds squares.
[[nodiscard]] Source read_source(std::string_view name, std::string_view bytes, Shape shape);

/// True for the extensions of the formats that hold a game.
[[nodiscard]] bool is_named_like_a_replay(std::string_view name);

using Writer = std::string (*)(const Source&);

/// The writer of the format that the name's extension stands for. Throws if there is none.
/// A writer throws for a board that its format cannot hold.
[[nodiscard]] Writer writer_for(std::string_view name);
/// Throws what that writer would for a board of this shape.
void check_holds_shape(std::string_view name, Shape shape);

} // namespace mines::formats

template <>
struct std::tuple_size<mines::formats::Source> : std::integral_constant<std::size_t, 3> {};

template <std::size_t Index>
struct std::tuple_element<Index, mines::formats::Source>
    : std::remove_reference<decltype(std::declval<mines::formats::Source&>().get<Index>())> {};
