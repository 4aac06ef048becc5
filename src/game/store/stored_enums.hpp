#pragma once

#include "game/records/summary.hpp"
#include "together/table/table.hpp"

#include <utility>

/// Checks on the enumerations that are stored by number (Dealing is in the column `no_guess`). No
/// switch here has a default, so the compiler asks for each new value to be listed.
namespace mines::store {

[[nodiscard]] constexpr bool is_known(Shape value) {
    switch (value) {
    case Shape::square:
    case Shape::hex:
    case Shape::wrap: return true;
    }
    return false;
}

[[nodiscard]] constexpr bool is_known(FirstClick value) {
    switch (value) {
    case FirstClick::opening:
    case FirstClick::safe: return true;
    }
    return false;
}

[[nodiscard]] constexpr bool is_known(Origin value) {
    return value <= Origin::retried || mode_of(value) != Mode::solo;
}

[[nodiscard]] constexpr bool is_known(Fate value) {
    return value <= Fate::undecided;
}

[[nodiscard]] constexpr bool is_known(Unranked value) {
    return value <= Unranked::match;
}

[[nodiscard]] constexpr bool is_known(Dealing value) {
    return static_cast<std::size_t>(value) < all_dealings.size();
}

[[nodiscard]] constexpr bool is_known(Outcome value) {
    switch (value) {
    case Outcome::unfinished:
    case Outcome::won:
    case Outcome::lost:
    case Outcome::abandoned: return true;
    }
    return false;
}

[[nodiscard]] constexpr bool is_known(Entry::Kind value) {
    switch (value) {
    case Entry::Kind::move:
    case Entry::Kind::joined_move:
    case Entry::Kind::undo:
    case Entry::Kind::help: return true;
    }
    return false;
}

[[nodiscard]] constexpr bool is_known(Verb value) {
    switch (value) {
    case Verb::reveal:
    case Verb::flag:
    case Verb::chord: return true;
    }
    return false;
}

[[nodiscard]] constexpr bool is_known(Loss value) {
    switch (value) {
    case Loss::none:
    case Loss::blunder:
    case Loss::poor_guess:
    case Loss::bad_luck:
    case Loss::opening_gamble: return true;
    }
    return false;
}

[[nodiscard]] constexpr bool is_known(Player::Kind value) {
    switch (value) {
    case Player::Kind::person:
    case Player::Kind::bot:
    case Player::Kind::ghost: return true;
    }
    return false;
}

/// Converts a stored number to its enumerator. Returns nothing for a number that is unknown.
template <class Enum>
[[nodiscard]] constexpr std::optional<Enum> stored_as(std::int64_t number) {
    const auto value = static_cast<Enum>(number);
    return std::in_range<std::underlying_type_t<Enum>>(number) && is_known(value)
               ? std::optional(value)
               : std::nullopt;
}

// A query can use a partial index only if it spells out the index's own numbers.
static_assert(stored_as<Outcome>(0) == Outcome::unfinished &&
              stored_as<Outcome>(1) == Outcome::won);

/// SQL for a game whose time counts. It is ranked, or else it is imported, is not practice (which
/// is stored as `retried`), and took more than one click.
inline constexpr std::string_view is_fair_game =
    "(unranked = 0 OR (unranked = 5 AND origin = 3 AND bbbv > 1))";
static_assert(stored_as<Unranked>(0) == Unranked::no &&
              stored_as<Unranked>(5) == Unranked::imported &&
              stored_as<Origin>(3) == Origin::loaded);

} // namespace mines::store
