#pragma once

#include "board_mouse.hpp"
#include "cursor_keys.hpp"
#include "effect.hpp"
#include "game/play/seat.hpp"
#include "idle_move.hpp"

namespace mines::screens {

/// A board that is being played, in whatever kind of game. It turns keys and the mouse into moves
/// for the seat, and shows what came of them.
class LiveBoard {
public:
    LiveBoard(Seat& seat, const Look& look, const settings::Settings& settings)
        : seat_(seat), look_(look), settings_(settings) {}

    /// The action that the key is bound to, unless the two-handed block has taken the key.
    [[nodiscard]] std::optional<Action> action_of(Key key) const;
    /// Both say whether they had a use for the key. Give every key to `move_cursor`, which counts
    /// digits.
    bool move_cursor(Key key);
    bool act(Key key, Instant now);
    void point(const MouseReport& report, Instant now);

    /// `play()` makes the move and says whether the board changed. Then either an effect starts, or
    /// the player is told why nothing happened.
    bool show_move(Move move, Instant now, const std::function<bool()>& play);
    /// Starts the effect of a move whose answer has only now changed the board.
    void show_change(Position at, const PlayerView& before, Instant now);
    /// A win sweeps the board in these colours.
    Role win_role = Role::good;
    /// Call it when anything but `show_move` has changed the board, such as an undo.
    void board_changed();
    /// Call it when the seat has another game.
    void game_changed();
    /// Call it when the player has left or paused.
    void stop();

    /// A page with the counter, the clock, the tiles and the cursor. A pause hides the tiles.
    [[nodiscard]] BoardPage page(const Canvas& canvas, bool paused, Instant now) const;
    /// Lays the effect over the page. It goes under the solver's marks.
    void show_effect(BoardPage& page, Instant now) const;
    /// Lays the held buttons and the cells of an idle move over the page.
    void show_touches(BoardPage& page) const;
    /// Gives the page its first tips: the keys that move, or for a finger, the switch to flagging.
    void offer_moves(BoardPage& page, Need flag_mode) const;
    void draw(Canvas& canvas, const BoardPage& page);
    [[nodiscard]] std::optional<Instant> next_frame(Instant now) const;

    [[nodiscard]] bool is_in_flag_mode() const { return mouse_.flag_mode; }

    /// Why the latest key did nothing.
    IdleMove idle;

private:
    [[nodiscard]] bool has_effects() const;
    void press(Verb verb, Position at, Instant now);
    void start_effect(Position at, const PlayerView& before, Instant now);

    Seat& seat_;
    const Look& look_;
    const settings::Settings& settings_;
    BoardView view_;
    BoardMouse mouse_;
    CursorKeys cursor_keys_;
    std::optional<Effect> effect_;
    std::optional<Position> chosen_; // The cell that a first tap has chosen.
    // At the end the cursor hides until it moves, so that the result is the one loud thing.
    bool has_cursor_moved_ = false;
};

} // namespace mines::screens
