#pragma once

#include "mines/play/session.hpp"
#include "mines/text/words.hpp"

#include <iosfwd>

namespace mines::line {

struct Streams {
    std::istream& in;
    std::ostream& out;
    bool prompt = false; ///< Someone is typing.
};

/// Plays until the game ends, the player quits or the input runs out.
void play_by_lines(play::Session& session, const text::Words& words, Streams streams);

} // namespace mines::line
