#pragma once

#include "front/typed/typed_lines.hpp"
#include "invocation.hpp"

namespace mines::commands {

/// What a command needs in order to play games, on the full screen or by lines. Its destructor
/// retries any failed saves, and names the games that are lost.
class PlaySetup {
public:
    explicit PlaySetup(const Invocation& call);
    PlaySetup(const PlaySetup&) = delete;
    PlaySetup& operator=(const PlaySetup&) = delete;
    ~PlaySetup();

    /// Shows the notice and carries out the request, on the full screen if possible or else by
    /// lines.
    void run(const request::Request& asked, const std::string& notice = "");
    /// Keeps one setting for the player's next visit, or throws a Fault.
    void keep_setting(const settings::Assignment& setting);

    [[nodiscard]] store::Profile& profile() { return profile_; }

    /// The full screen has closed on an unfinished game, so the player is told that it is kept.
    bool leaves_a_game = false;

private:
    void run_by_lines(const request::Request& asked, const std::string& notice);

    const Invocation& call_;
    std::optional<typed::TypedLines> lines_;
    std::optional<os::ScopeGuard> interrupts_; // Still held while `profile_` closes the database.
    store::Profile profile_;
};

} // namespace mines::commands
