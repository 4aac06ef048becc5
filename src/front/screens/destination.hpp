#pragma once

#include "game/request/request.hpp"

#include <variant>

/// Where a screen can lead. A feature asks for another's screen by one of these, and the app builds
/// it, so no feature includes another.
namespace mines::screens {

class Screen;

/// The screens that need nothing but the context. `game` shows the context's current solo game.
enum class Place : std::uint8_t { game, together, records, dailies, settings };

struct ToReplay {
    Recording game;
    /// A review opens at the first guess or blunder. Open it only over the game screen, which takes
    /// over if the player plays on from a position in the review.
    bool is_review = false;
    bool at_hardest_step = false; ///< Opens the review at the board's hardest step instead.
    /// Seeks the shortest way through the game's board, and shows that without judging its moves.
    bool is_shortest_way = false;
};

using request::Request;

[[nodiscard]] inline Request drill_of(learn::Topic topic) {
    return {.kind = request::Kind::drill, .topic = topic};
}

struct ToTable {
    play::SeatRequest request;
    /// If the table refuses the player, the Fault is thrown and not shown.
    bool throws_refusal = false;
};

/// A dialog, or a screen of the same feature, is passed ready built. A null screen leads nowhere.
using Destination = std::variant<std::unique_ptr<Screen>, Place, Request, ToReplay, ToTable>;

[[nodiscard]] inline bool leads_nowhere(const Destination& destination) {
    const auto* const built = std::get_if<std::unique_ptr<Screen>>(&destination);
    return built != nullptr && *built == nullptr;
}

} // namespace mines::screens
