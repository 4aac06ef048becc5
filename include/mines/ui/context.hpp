#pragma once

#include "mines/play/session.hpp"
#include "mines/ui/look.hpp"

#include <memory>

namespace mines::ui {

/// What the screens share.
struct Context {
    Context(settings::Settings chosen, screen::Abilities terminal)
        : settings(std::move(chosen)), abilities(terminal), look(settings, abilities) {}

    [[nodiscard]] Rules rules_for(Level level) const {
        return {level, settings.first_click, settings.question_marks};
    }

    settings::Settings settings;
    screen::Abilities abilities;
    Look look;
    /// The game last played. It outlives its screen, so the menu can go back to it.
    std::unique_ptr<play::Session> session;
    /// From --seed, for the first game only.
    std::optional<Seed> seed;
};

} // namespace mines::ui
