#pragma once

#include "game/store/store.hpp"
#include "game/words/words.hpp"
#include "platform/os/roster.hpp"

#include <ostream>

/// Admits someone whom sshd has let in as a player of the club. Refusals are thrown as Faults.
namespace mines::club {

enum class Admission : std::uint8_t {
    by_code,
    open,   ///< Nobody is asked for the club's code.
    closed, ///< Only a link code lets a new key in.
};

struct Door {
    const words::Words& words;
    std::filesystem::path data_folder;
    Admission admission;
    std::string address; ///< The visitor's.
    /// Asks the newcomer a question. Returns their answer, or nothing once the input has ended.
    std::function<std::optional<std::string>(const std::string&)> ask;
    std::ostream& errors;
};

/// Makes an unknown key a member, under a new name or as the player of a link code.
void admit(const Door& door, store::Store& store, const std::string& key);

/// Holds one of the club's sessions for this member while `sessions` lives. Throws if none is free.
void begin_session(os::Roster& sessions, const std::string& member);

} // namespace mines::club
