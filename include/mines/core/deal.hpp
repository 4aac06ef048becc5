#pragma once

#include "mines/core/layout.hpp"
#include "mines/core/random.hpp"

#include <optional>
#include <string_view>

namespace mines {

enum class FirstClick : std::uint8_t { opening, safe };

[[nodiscard]] std::string_view name_of(FirstClick rule);
[[nodiscard]] std::optional<FirstClick> first_click_named(std::string_view name);

/// The cells that get no mine, in reading order. A board too dense for an opening spares one.
[[nodiscard]] std::vector<Position> spared_cells(Level level, FirstClick rule, Position first);

/// Uniform among the layouts that leave the spared cells clear, with one draw for each mine.
[[nodiscard]] MineMap lay_mines(Level level, FirstClick rule, Position first, Random& random);

} // namespace mines
