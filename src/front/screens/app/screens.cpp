#include "screens.hpp"

#include "front/screens/game/game_screens.hpp"
#include "front/screens/learning/learning_screens.hpp"
#include "front/screens/records/records_screens.hpp"
#include "front/screens/settings/settings_screens.hpp"
#include "front/screens/together/together_screens.hpp"

namespace mines::screens {
namespace {

std::unique_ptr<Screen> screen_for_request(Context& context, Request asked) {
    using enum request::Kind;
    switch (asked.kind) {
    case menu: context.seed = asked.seed; return nullptr;
    case learn: return course_screen(context, asked.lesson);
    case drill: return drill_screen(context, asked);
    case scores: return records_screen(context, RecordsTab::leaderboard);
    case race:
    case open_table:
    case sit:
        return match_screen(context, {request::seat_for(asked, context.profile, context.settings,
                                                        *context.host.connector),
                                      true});
    default: break;
    }
    if (asked.level && !asked.seed) {
        asked.seed = std::exchange(context.seed, std::nullopt);
    }
    if (asked.level && !context.profile.is_deferred) {
        context.remember(*asked.level);
    }
    context.solo.turn_to(request::session_for(asked, context.profile, context.settings));
    return game_screen(context);
}

} // namespace

std::unique_ptr<Screen> screen_for(Context& context, Destination destination) {
    if (const auto* const place = std::get_if<Place>(&destination)) {
        switch (*place) {
        case Place::game: return game_screen(context);
        case Place::together: return together_screen(context);
        case Place::records: return records_screen(context, RecordsTab::bests);
        case Place::dailies: return records_screen(context, RecordsTab::dailies);
        case Place::settings: return settings_screen(context);
        }
    }
    if (auto* const replay = std::get_if<ToReplay>(&destination)) {
        return replay_screen(context, std::move(*replay));
    }
    if (auto* const asked = std::get_if<Request>(&destination)) {
        return screen_for_request(context, std::move(*asked));
    }
    if (auto* const table = std::get_if<ToTable>(&destination)) {
        return match_screen(context, std::move(*table));
    }
    return std::get<std::unique_ptr<Screen>>(std::move(destination));
}

} // namespace mines::screens
