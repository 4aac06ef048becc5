#include "screens.hpp"

#include "front/screens/game/game_screen.hpp"
#include "front/screens/learning/course_screen.hpp"
#include "front/screens/learning/drill_screen.hpp"
#include "front/screens/records/daily_screens.hpp"
#include "front/screens/records/record_screens.hpp"
#include "front/screens/records/replay_screen.hpp"
#include "front/screens/settings/settings_screen.hpp"
#include "front/screens/together/match_screen.hpp"
#include "front/screens/together/together_screen.hpp"

namespace mines::screens {

std::unique_ptr<Screen> screen_for(Context& context, Destination destination) {
    if (const auto* const place = std::get_if<Place>(&destination)) {
        switch (*place) {
        case Place::game: return game_screen(context);
        case Place::course: return course_screen(context);
        case Place::together: return together_screen(context);
        case Place::records: return records_screen(context);
        case Place::dailies: return dailies_screen(context);
        case Place::settings: return settings_screen(context);
        }
    }
    if (auto* const replay = std::get_if<ToReplay>(&destination)) {
        return replay_screen(context, std::move(*replay));
    }
    if (const auto* const drill = std::get_if<ToDrill>(&destination)) {
        return drill_screen(context, *drill);
    }
    if (auto* const table = std::get_if<ToTable>(&destination)) {
        return match_screen(context, std::move(*table));
    }
    return std::get<std::unique_ptr<Screen>>(std::move(destination));
}

} // namespace mines::screens
