#pragma once

#include "game/words/words.hpp"
#include "mines/core/fault.hpp"
#include "mines/core/recording.hpp"

#include <ostream>
#include <string>
#include <vector>

/// Boards as small pictures, and moves as a player would type them.
namespace mines::test {

using Rows = std::vector<std::string>;

Layout layout_from(const Rows& rows, Shape shape = Shape::square);
/// '.' is covered.
PlayerView view_from(const Rows& rows, int mines);
Recording recording_from(const Rows& rows);
Game game_from(const Rows& rows, bool question_marks = false);

/// "r 1 2; f 1 1; c 1 2"
std::vector<Move> moves_from(std::string_view script);
void play_all(Game& game, std::string_view script);

std::string picture_of(const Game& game);

bool contains(std::string_view text, std::string_view part);

/// What the player would be told, or "" if nothing is thrown.
template <class Work>
std::string complaint_of(Work work) {
    try {
        (void)work();
    } catch (const Fault& fault) {
        return words::Words().explain(fault);
    }
    return "";
}

} // namespace mines::test
