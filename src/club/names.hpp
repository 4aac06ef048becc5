#pragma once

#include "mines/core/fault.hpp"

#include <optional>

/// A name is one person: nobody may pass for another player, or for the game itself.
namespace mines::club {

/// Two names that look alike have the same skeleton, and are one name.
[[nodiscard]] std::string skeleton_of(std::string_view name);

[[nodiscard]] bool hides_something(const std::string& name);

/// Says why nobody may take this name, at the door or by a host's renaming.
[[nodiscard]] std::optional<Fault> objection_to(const std::string& name);

/// The name with all that is hard to see or to type written as in JSON, as a backslash, a "u" and
/// four digits.
[[nodiscard]] std::string spelled_out(const std::string& name);

} // namespace mines::club
