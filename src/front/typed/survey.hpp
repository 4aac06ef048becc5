#pragma once

#include "command.hpp"
#include "game/words/words.hpp"

/// A board in words, a part at a time, for a player who does not see it.
namespace mines::typed {

/// "2", "blank", "covered" or "flag".
[[nodiscard]] std::string face_text(const words::Words& words, const ShownBoard& board,
                                    Position at);
/// Like `face_text`, in the form that follows "is", such as "a flag".
[[nodiscard]] std::string lone_face_text(const words::Words& words, const ShownBoard& board,
                                         Position at);
/// Describes the cell, and then each neighbour by its compass direction.
[[nodiscard]] std::string look_text(const words::Words& words, const ShownBoard& board,
                                    Position at);
/// Describes a row or a column. A run of equal cells is given once, as a range.
[[nodiscard]] std::string line_text(const words::Words& words, const ShownBoard& board,
                                    const Command& line);
/// The risk of the command's cell, or the safest cells.
[[nodiscard]] std::string odds_text(const words::Words& words, const ShownBoard& board,
                                    const Command& question);
[[nodiscard]] std::string size_text(const words::Words& words, const ShownBoard& board);

/// Visits the numbers that have unflagged covered neighbours, nearest first, each once per round.
class NumberTour {
public:
    [[nodiscard]] std::optional<Position> next(const ShownBoard& board, Position from);
    /// Call this after a move, since the numbers already visited may now prove more.
    void start_over() { visited_.clear(); }

private:
    std::vector<Position> visited_; // Sorted, for binary search.
};

} // namespace mines::typed
