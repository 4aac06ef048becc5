#pragma once

#include "mines/play/session.hpp"
#include "mines/text/words.hpp"

#include <iosfwd>

namespace mines::line {

struct Streams {
    std::istream& in;
    std::ostream& out;
    bool prompt = false; ///< Someone is typing.
    bool staged_hints = false;
};

/// Plays until the game ends, the player quits or the input runs out.
void play_by_lines(play::Keeper& keeper, std::unique_ptr<play::Session>& session,
                   const text::Words& words, Streams streams);

/// A replay for where there is no screen: every step, then the last board.
void print_replay(const Recording& recording, const text::Words& words, std::ostream& out);

} // namespace mines::line
