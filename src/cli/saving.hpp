#pragma once

#include "invocation.hpp"
#include "mines/play/keeper.hpp"

/// What every command does that can lead to a game being played.
namespace mines::cli {

/// Keeps Ctrl-Z from stopping a save halfway, and puts a guest on the ration.
void begin_saving(const Invocation& call, play::Keeper& keeper);
/// Tries once more to save what could not be, and names the games that are lost.
void finish_saving(const Invocation& call, play::Keeper& keeper);

} // namespace mines::cli
