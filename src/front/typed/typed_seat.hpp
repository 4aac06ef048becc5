#pragma once

#include "command.hpp"
#include "dialogue.hpp"
#include "game/play/seat.hpp"

namespace mines::typed {

/// A seat that is played by typed commands, and says in words what comes of them.
class TypedSeat : public play::Seat {
public:
    /// Tells what has happened meanwhile. False once there is nothing more to play or wait for.
    virtual bool catch_up(Instant now) = 0;
    /// When that has work to do even if nothing arrives.
    [[nodiscard]] virtual std::optional<Instant> wake_at() const { return std::nullopt; }
    /// Before any command is obeyed.
    virtual void attend(Instant /*now*/) {}
    /// Any command that the loop does not answer from the board alone.
    virtual void answer(const Command& command, Instant now) = 0;

    /// What a status says beyond the mines, the time and the share that is cleared.
    [[nodiscard]] virtual std::string more_status(Instant /*now*/) const { return ""; }

    /// While this is false, typed lines wait.
    [[nodiscard]] virtual bool takes_lines() const { return can_move(); }
    /// Every move so far has been answered, so quitting would cut none off.
    [[nodiscard]] virtual bool is_settled() const { return true; }
    /// Others play too, so there is no prompt, and the end of input does not end it.
    [[nodiscard]] virtual bool has_company() const { return false; }
};

enum class Ending : std::uint8_t {
    finished,
    quit,
    for_menu, ///< The next line is the spoken menu's.
    cut_off,  ///< Something outside ended it, such as a dropped link.
};

[[nodiscard]] bool is_quit(const std::optional<std::string>& line);

/// The loop of line mode, for games, exercises and matches alike.
Ending play_seat(TypedSeat& seat, Dialogue& dialogue);

} // namespace mines::typed
