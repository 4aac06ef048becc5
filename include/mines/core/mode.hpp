#pragma once

#include <algorithm>
#include <array>
#include <chrono>
#include <optional>
#include <span>
#include <string_view>

/// Each mode's rules are data, so other code asks for a rule and never names a mode. A new mode
/// needs a Mode, an Origin, a row in `all_modes`, and its sentences in assets/languages.
namespace mines {

using Millis = std::chrono::milliseconds;

enum class Mode : std::uint8_t { solo, race, coop };

/// Where a game's board came from. Each mode of a match is an origin too.
enum class Origin : std::uint8_t { random, seeded, daily, loaded, retried, race, coop };

struct ModeRules {
    Mode mode;
    std::string_view name;
    Origin origin;
    int most_seats = 1;
    bool shares_board = false; ///< If false, each player has a separate copy of the board.
    std::optional<int> lives;  ///< Hitting this many mines loses. If absent, there is no limit.
    Millis freeze{};           ///< How long a mine stops the player who hit it.
    bool shows_board_to_watchers = false;
    bool has_winner = false; ///< If false, all the players win or lose together.
};

/// The rows are in the order of Mode.
inline constexpr auto all_modes = std::to_array<ModeRules>({
    {.mode = Mode::solo, .name = "solo", .origin = Origin::random, .lives = 1},
    {.mode = Mode::race,
     .name = "race",
     .origin = Origin::race,
     .most_seats = 16,
     .freeze = Millis(5000),
     .has_winner = true},
    {.mode = Mode::coop,
     .name = "coop",
     .origin = Origin::coop,
     .most_seats = 8,
     .shares_board = true,
     .lives = 3,
     .shows_board_to_watchers = true},
});
inline constexpr std::span<const ModeRules> match_modes = std::span(all_modes).subspan(1);

[[nodiscard]] constexpr const ModeRules& rules_of(Mode mode) {
    return all_modes.at(static_cast<std::size_t>(mode));
}

[[nodiscard]] constexpr std::string_view name_of(Mode mode) {
    return rules_of(mode).name;
}

[[nodiscard]] constexpr std::optional<Mode> match_mode_named(std::string_view name) {
    const auto found = std::ranges::find(match_modes, name, &ModeRules::name);
    return found == match_modes.end() ? std::nullopt : std::optional(found->mode);
}

[[nodiscard]] constexpr Mode mode_of(Origin origin) {
    const auto found = std::ranges::find(match_modes, origin, &ModeRules::origin);
    return found == match_modes.end() ? Mode::solo : found->mode;
}

} // namespace mines
