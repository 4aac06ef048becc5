#pragma once

#include "mines/play/internal/match_session.hpp"
#include "mines/ui/context.hpp"
#include "mines/ui/screen.hpp"

namespace mines::ui {

/// What becomes of a refusal at the door.
enum class IfRefused : std::uint8_t { show_it, throw_it };

/// A table, from the wait for its players through each match and rematch. It dials when it opens.
[[nodiscard]] std::unique_ptr<Screen> match_screen(Context& context, play::Seating seating,
                                                   IfRefused refused = IfRefused::show_it);

} // namespace mines::ui
