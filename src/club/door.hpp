#pragma once

#include "game/store/store.hpp"
#include "game/words/words.hpp"
#include "platform/os/roster.hpp"

#include <ostream>

/// How someone whom sshd has let in becomes a player of the club. Each refusal is thrown as a
/// Fault.
namespace mines::club {

/// The way to talk to a newcomer.
struct Door {
    const words::Words& words;
    std::filesystem::path data_folder;
    bool is_open; ///< Nobody is asked for the club's code.
    /// Puts a question, and gives the answer, or nothing once the input has ended.
    std::function<std::optional<std::string>(const std::string&)> ask;
    std::ostream& errors;
};

/// Asks for the code and for a name, and makes the key a member under that name.
void sign_up(const Door& door, store::Store& store, const std::string& key);

/// Takes one of the club's sessions for this member, for as long as the roster lives.
void begin_session(os::Roster& sessions, const std::string& member);

} // namespace mines::club
