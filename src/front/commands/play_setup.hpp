#pragma once

#include "front/typed/typed_lines.hpp"
#include "invocation.hpp"

namespace mines::commands {

/// One run of a command in which games can be played, on the full screen or by lines. However it
/// ends, it tries once more to save what could not be, and names the games that are lost.
class PlaySetup {
public:
    explicit PlaySetup(const Invocation& call);
    PlaySetup(const PlaySetup&) = delete;
    PlaySetup& operator=(const PlaySetup&) = delete;
    ~PlaySetup();

    /// Carries out the request on the full screen, or by lines where that cannot be had. The
    /// notice is shown first.
    void run(const request::Request& asked, const std::string& notice = "");
    /// Keeps one setting for the player's next visit, or throws a Fault.
    void keep_setting(const settings::Assignment& setting);

    [[nodiscard]] store::Profile& profile() { return profile_; }

private:
    void run_by_lines(const request::Request& asked, const std::string& notice);

    const Invocation& call_;
    std::optional<typed::TypedLines> lines_;
    std::optional<os::ScopeGuard>
        interrupts_; // It outlasts the profile, which closes the database.
    store::Profile profile_;
};

} // namespace mines::commands
