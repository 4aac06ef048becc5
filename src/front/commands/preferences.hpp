#pragma once

#include "arguments.hpp"
#include "club/guest.hpp"
#include "game/settings/config.hpp"
#include "game/settings/theme.hpp"

#include <filesystem>

namespace mines::commands {

/// The settings and themes in force. Options override the settings file, and a guest's stored
/// choices override both.
struct Preferences {
    Preferences(const Arguments& arguments, const club::Guest* guest);

    [[nodiscard]] settings::Available available() const;
    /// Changes one line of the file as it is now, since someone may have edited it meanwhile.
    void keep(const settings::Assignment& assignment) const;

    std::string file;
    settings::Themes themes;
    settings::Settings settings;
    std::vector<Fault> mistakes;
};

/// A host's command goes to the club's folder if the host keeps no games of their own.
[[nodiscard]] std::filesystem::path data_folder_of(const Arguments& arguments);
/// The folder that this user has served with --user, for a host's command that is given no folder.
[[nodiscard]] std::filesystem::path served_folder_for(const Arguments& arguments);
[[nodiscard]] std::string player_of(const settings::Settings& settings);

/// The language that "auto" stands for.
[[nodiscard]] std::string system_language();

} // namespace mines::commands
