#pragma once

#include "mines/play/session.hpp"
#include "mines/play/worker.hpp"
#include "mines/ui/look.hpp"

#include <memory>

namespace mines::ui {

/// What the screens share.
struct Context {
    Context(play::Keeper& games, play::Worker& thinker, settings::Settings chosen,
            screen::Abilities terminal)
        : keeper(games), worker(thinker), settings(std::move(chosen)), abilities(terminal),
          look(settings, abilities) {}

    void start(Recording recording) {
        session = std::make_unique<play::Session>(keeper, std::move(recording));
    }

    play::Keeper& keeper;
    play::Worker& worker;
    settings::Settings settings;
    screen::Abilities abilities;
    Look look;
    /// The game last played. It outlives its screen, so the menu can go back to it.
    std::unique_ptr<play::Session> session;
    /// From --seed, for the first game only.
    std::optional<Seed> seed;
    /// The player is a guest on someone else's host.
    bool kiosk = false;
    /// Shown under the menu until a key is pressed there.
    std::vector<std::string> notices;
};

} // namespace mines::ui
