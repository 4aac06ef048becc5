#include "context.hpp"

#include "game/words/titles.hpp"

namespace mines::screens {
namespace {

Look look_for(const settings::Settings& settings, const Host& host) {
    const std::string& chosen = settings.language == "auto" ? host.language : settings.language;
    const std::string language =
        host.abilities.unicode && std::ranges::count(words::languages(), chosen) > 0 ? chosen
                                                                                     : "en";
    const bool is_read = host.words && host.words->language() == language;
    return {settings, host.themes, host.abilities, is_read ? *host.words : words::Words(language)};
}

} // namespace

Context::Context(store::Profile& games, play::Worker& thinker, settings::Settings chosen,
                 Host surroundings)
    : profile(games), worker(thinker), host(std::move(surroundings)), settings(std::move(chosen)),
      look(look_for(settings, host)) {
    read_records();
}

void Context::read_records() {
    last_level = profile.ask([&](store::Store& store) { return store.last_level(profile.player); })
                     .or_empty()
                     .value_or(beginner);
    if (solo.session) {
        solo.session->read_best();
    }
}

Place Context::start(Recording recording) {
    solo.turn_to(std::make_unique<play::Session>(profile, std::move(recording)));
    return Place::game;
}

void Context::remember(Level level) {
    if (level != last_level) {
        last_level = level;
        profile.saves.try_now(
            [&](store::Store& store) { store.remember_level(profile.player, level); });
    }
}

std::vector<settings::SettingInfo> Context::setting_table() const {
    return settings::setting_table({host.themes.names(), words::languages()});
}

settings::SettingInfo Context::setting_named(std::string_view name) const {
    const std::vector<settings::SettingInfo> table = setting_table();
    return *std::ranges::find(table, name, &settings::SettingInfo::name);
}

std::string Context::value_title(const settings::SettingInfo& setting) const {
    const std::string value = setting.get(settings);
    if (setting.name == "no_guess") {
        return words::dealing_title(look.words, settings.dealing);
    }
    const std::string key = "value." + value;
    return look.words.has(key) ? look.words(key) : value;
}

void Context::turn(const settings::SettingInfo& setting, int step) {
    const std::vector<std::string>& choices = setting.choices;
    const auto current = std::ranges::find(choices, setting.get(settings)) - choices.begin();
    change(setting, choices[(current + step + std::ssize(choices)) % std::ssize(choices)]);
}

void Context::change(const settings::SettingInfo& setting, const std::string& value) {
    setting.set(settings, value);
    if (const std::string& name = value.empty() ? host.login : value;
        setting.name == "player" && name != profile.player) {
        profile.player = name;
        solo.session.reset(); // It is saved, and belongs to the old name.
    }
    apply(settings::assignment_of(settings, setting));
}

void Context::change(const settings::ActionInfo& action, std::vector<Key> keys) {
    settings.keys.bind(action.action, std::move(keys));
    apply(settings::assignment_of(settings, action));
}

void Context::apply(const settings::Assignment& assignment) {
    const Look before = std::exchange(look, look_for(settings, host));
    look.is_tapped = before.is_tapped;
    look.has_used_mouse = before.has_used_mouse;
    try {
        host.keep_setting(assignment);
    } catch (const Fault& fault) {
        notices = {look.words("settings.not_saved", look.words.explain(fault))};
    }
}

} // namespace mines::screens
