#pragma once

#include "command.hpp"
#include "game/words/words.hpp"

/// A board in words, a part at a time, for a player who does not see it.
namespace mines::typed {

/// "2", "blank", "covered" or "flag".
[[nodiscard]] std::string face_text(const words::Words& words, const ShownBoard& board,
                                    Position at);
/// The same as it follows "is", as in "is a flag".
[[nodiscard]] std::string lone_face_text(const words::Words& words, const ShownBoard& board,
                                         Position at);
/// The cell and its neighbours.
[[nodiscard]] std::string look_text(const words::Words& words, const ShownBoard& board,
                                    Position at);
/// A row or a column, with its runs counted.
[[nodiscard]] std::string line_text(const words::Words& words, const ShownBoard& board,
                                    const Command& line);
/// The risk of the command's cell, or the safest cells.
[[nodiscard]] std::string odds_text(const words::Words& words, const ShownBoard& board,
                                    const Command& question);
[[nodiscard]] std::string size_text(const words::Words& words, const ShownBoard& board);

/// Goes from one unfinished number to the nearest other, and to each once before any again.
class NumberTour {
public:
    [[nodiscard]] std::optional<Position> next(const ShownBoard& board, Position from);
    /// After a move, the numbers that were passed may tell more.
    void start_over() { visited_.clear(); }

private:
    std::vector<Position> visited_; // In order of position.
};

} // namespace mines::typed
