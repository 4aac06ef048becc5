#pragma once

#include "game/request/request.hpp"
#include "game/settings/config.hpp"
#include "platform/os/roster.hpp"

namespace mines::club {

/// Someone who plays in a kiosk, on a machine that is not theirs. Where there is one, the game
/// gives no way to a shell, to a file or to another machine.
class Guest {
public:
    /// `words` are what they typed after the host's name, which is never run.
    explicit Guest(std::filesystem::path data_folder, std::string_view words = "");

    /// True if their words began with "spoken".
    [[nodiscard]] bool asks_for_speech() const { return asks_for_speech_; }
    /// What the rest of their words ask for, if anything. Throws a Fault for what no guest may ask.
    [[nodiscard]] std::optional<request::Request> request() const;

    /// From now on the player has a quota, and others see that they are online.
    void come_online(store::Profile& profile);
    /// Gives the profile the name that the host has changed it to. Throws a Fault once the host has
    /// removed the player.
    void follow_host(store::Profile& profile) const;
    [[nodiscard]] std::vector<std::string> others_online(const store::Profile& profile) const;
    /// The host's line for guests, if there is one.
    [[nodiscard]] std::string welcome() const;

    /// Keeps a guest's setting in the database, because the settings file is the host's.
    static void keep(store::Profile& profile, const settings::Assignment& setting);

    /// A club's member has the name that their key signed up with. Otherwise the settings give it.
    std::optional<std::string> name;
    std::function<void()> heard = [] {}; ///< Is called whenever they have typed.
    bool is_cut_off = false;             ///< Play was ended from outside, and not by them.

private:
    std::filesystem::path data_folder_;
    std::string words_;
    bool asks_for_speech_;
    std::optional<os::Roster> online_;
};

} // namespace mines::club
