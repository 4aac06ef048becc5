#pragma once

#include "mines/term/terminal.hpp"

namespace mines::term {

/// A terminal that reads everything that the mouse does, and gives its events from that.
class InputTerminal : public Terminal {
public:
    std::vector<screen::Input> wait_for_input(std::optional<screen::Instant> until) override = 0;

    std::vector<screen::Event> wait(std::optional<screen::Instant> until) final {
        std::vector<screen::Event> events;
        screen::append_events(wait_for_input(until), events);
        return events;
    }
};

} // namespace mines::term
