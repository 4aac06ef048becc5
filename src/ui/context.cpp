#include "mines/ui/context.hpp"

#include "mines/store/internal/guest_settings.hpp"

namespace mines::ui {
namespace {

Look look_for(const settings::Settings& settings, const Host& host) {
    const std::string& chosen = settings.language == "auto" ? host.language : settings.language;
    const std::string language =
        host.abilities.unicode && std::ranges::count(text::languages(), chosen) > 0 ? chosen : "en";
    const bool is_read = host.words && host.words->language() == language;
    return {settings, host.themes, host.abilities, is_read ? *host.words : text::Words(language)};
}

} // namespace

Context::Context(play::Keeper& games, play::Worker& thinker, settings::Settings chosen,
                 Host surroundings)
    : keeper(games), worker(thinker), host(std::move(surroundings)), settings(std::move(chosen)),
      look(look_for(settings, host)) {
    read_records();
}

void Context::read_records() {
    last_level =
        keeper.attempt([&](store::Store& store) { return store.last_level(keeper.player); })
            .value_or(beginner);
    if (session) {
        session->read_best();
    }
}

void Context::start(Recording recording) {
    session = std::make_unique<play::Session>(keeper, std::move(recording));
}

void Context::remember(Level level) {
    if (level != last_level) {
        last_level = level;
        keeper.attempt([&](store::Store& store) { store.remember_level(keeper.player, level); });
    }
}

std::vector<settings::SettingInfo> Context::setting_table() const {
    return settings::setting_table({host.themes.names(), text::languages()});
}

void Context::change(const settings::SettingInfo& setting, const std::string& value) {
    setting.set(settings, value);
    if (const std::string& name = value.empty() ? host.login : value;
        setting.name == "player" && name != keeper.player) {
        keeper.player = name;
        session.reset(); // It is saved, and belongs to the old name.
    }
    apply(settings::assignment_of(settings, setting));
}

void Context::change(const settings::ActionInfo& action, std::vector<Key> keys) {
    settings.keys.bind(action.action, std::move(keys));
    apply(settings::assignment_of(settings, action));
}

void Context::apply(const settings::Assignment& assignment) {
    look = look_for(settings, host);
    try {
        if (host.kiosk) { // The file there is the host's, for all guests.
            keeper.attempt([&](store::Store& store) {
                store::GuestSettings(store, keeper.player)
                    .keep({assignment.is_key, assignment.name, assignment.value});
            });
        } else {
            host.keep_setting(assignment);
        }
    } catch (const Fault& fault) {
        notices = {look.words("settings.not_saved", look.words.explain(fault))};
    }
}

} // namespace mines::ui
