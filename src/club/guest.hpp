#pragma once

#include "game/request/request.hpp"
#include "game/settings/config.hpp"
#include "platform/os/roster.hpp"

namespace mines::club {

/// Someone who plays in a kiosk, on a machine that is not theirs. The game must give a guest no way
/// to reach a shell, a file or another machine.
class Guest {
public:
    /// How often a guest's game looks whether the host has removed them.
    static constexpr Millis between_looks{1000};

    /// `words` is the SSH command, such as "daily" in `ssh HOST daily`. It is parsed, never run.
    explicit Guest(std::filesystem::path data_folder, std::string_view words = "");

    /// True if their words began with "spoken".
    [[nodiscard]] bool asks_for_speech() const { return asks_for_speech_; }
    [[nodiscard]] bool asks_for_link() const;
    /// Parses the words after any "spoken". Throws a Fault for a request that guests may not make.
    [[nodiscard]] std::optional<request::Request> request() const;

    /// From now on the player has a quota, and others see that they are online.
    void come_online(store::Profile& profile);
    [[nodiscard]] std::vector<std::string> others_online(const store::Profile& profile) const;
    [[nodiscard]] std::string welcome() const;

    /// Keeps a guest's setting in the database, because the settings file is the host's.
    static void keep(store::Profile& profile, const settings::Assignment& setting);

    /// A club's member has the name that their key signed up with. Otherwise the settings give it.
    std::optional<std::string> name;
    std::string key;                     ///< A club's member's, and otherwise empty.
    std::function<void()> heard = [] {}; ///< Called on each input, to restart the idle timer.
    bool is_cut_off = false;             ///< Play was ended from outside, not by the guest.

private:
    std::filesystem::path data_folder_;
    std::string words_;
    bool asks_for_speech_;
    std::optional<os::Roster> online_;
};

} // namespace mines::club
