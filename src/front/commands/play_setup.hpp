#pragma once

#include "front/typed/dialogue.hpp"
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

    /// Starts reading the input. From then on, signals end play as quitting does.
    [[nodiscard]] typed::Dialogue& by_lines();

    [[nodiscard]] store::Profile& profile() { return profile_; }

private:
    const Invocation& call_;
    std::optional<typed::TypedLines> lines_;
    std::optional<os::ScopeGuard>
        interrupts_; // It outlasts the profile, which closes the database.
    store::Profile profile_;
    std::optional<typed::Dialogue> dialogue_;
};

} // namespace mines::commands
