#pragma once

#include "game/store/store.hpp"

/// A backup is one file, and is the whole club: its games, and its host key, code and welcome.
namespace mines::club {

/// Writes a checked copy, or else leaves that name as it was. Returns true if it holds a host key.
bool back_up(store::Store& store, const std::filesystem::path& file, bool overwrite);

/// If the database is a backup that has been put in place, moves the club's files out of it.
void unpack_backup(store::Store& store);

} // namespace mines::club
