#pragma once

#include "mines/core/layout.hpp"
#include "mines/core/mode.hpp"
#include "mines/core/shown_board.hpp"

#include <memory>

namespace mines {

enum class Verb : std::uint8_t { reveal, flag, chord };

[[nodiscard]] constexpr std::string_view name_of(Verb verb) {
    return std::array{"reveal", "flag", "chord"}.at(static_cast<std::size_t>(verb));
}

struct Move {
    Verb verb = Verb::reveal;
    Position at;
    Millis elapsed{}; ///< Since the first reveal, less pauses.

    bool operator==(const Move&) const = default;
};

/// One game and its rules. Keys, typed commands and replays all change it through `play`.
class Game : public ShownBoard {
public:
    Game(Level level, bool question_marks, Mode mode = Mode::solo);

    /// Sets the mines. Flags may be placed before this call, but no cell may be uncovered.
    void lay(std::shared_ptr<const Layout> layout);

    /// Says whether the board changed. A move that does nothing is ordinary play, not an error.
    bool play(Move move);

    /// The time of the latest move, which is the result once the game is over.
    [[nodiscard]] Millis time() const { return time_; }
    /// Returns the cells that the move would uncover directly, before any opening spreads.
    [[nodiscard]] Neighbours targets_of(Move move) const;

private:
    bool flag(Position at);
    void uncover(Position at);
    void spread_from(Position start);
    void show_mines();
    [[nodiscard]] bool counts_agree() const;

    std::shared_ptr<const Layout> layout_;
    bool question_marks_;
    Mode mode_;
    Millis time_{};
};

} // namespace mines
