#pragma once

#include "command.hpp"
#include "dialogue.hpp"
#include "game/play/seat.hpp"

namespace mines::typed {

/// A seat that is played by typed commands, and says in words what comes of them.
class TypedSeat : public play::Seat {
public:
    /// Prints what has happened since the last call. Returns false once play is finished.
    virtual bool catch_up(Instant now) = 0;
    /// When `catch_up` must next be called, even if no input arrives.
    [[nodiscard]] virtual std::optional<Instant> wake_at() const { return std::nullopt; }
    /// Called before each command is obeyed, so that a paused game can resume.
    virtual void attend(Instant /*now*/) {}
    /// Handles the commands that `play_seat` cannot answer from the board alone, such as a hint.
    virtual void answer(const Command& command, Instant now) = 0;

    /// What a status says beyond the mines, the time and the share that is cleared.
    [[nodiscard]] virtual std::string more_status(Instant /*now*/) const { return ""; }

    /// While this is false, typed lines wait.
    [[nodiscard]] virtual bool takes_lines() const { return can_move(); }
    /// True if every move sent has been answered, so that quitting would lose none.
    [[nodiscard]] virtual bool is_settled() const { return true; }
    /// True at a table. There is then no prompt, and the end of input does not end the match.
    [[nodiscard]] virtual bool has_company() const { return false; }
};

enum class Ending : std::uint8_t {
    finished,
    quit,
    for_menu, ///< The next line is a choice from the spoken menu.
    cut_off,  ///< Something outside ended it, such as a dropped link.
};

[[nodiscard]] bool is_quit(const std::optional<std::string>& line);

/// The loop of line mode, for games, exercises and matches alike.
Ending play_seat(TypedSeat& seat, Dialogue& dialogue);

} // namespace mines::typed
