#pragma once

#include "club/guest.hpp"
#include "destination.hpp"
#include "game/play/solo.hpp"
#include "game/play/worker.hpp"
#include "game/settings/config.hpp"
#include "look.hpp"

#include <memory>

namespace mines::screens {

/// What the program's surroundings give the screens.
struct Host {
    canvas::Abilities abilities;
    settings::Themes themes;
    std::string language = "en"; ///< The locale's.
    std::string login;
    const club::Guest* guest = nullptr; ///< Null unless the player is one.
    /// Keeps one setting for the player's next visit, or throws a Fault.
    std::function<void(const settings::Assignment&)> keep_setting =
        [](const settings::Assignment&) {};
    /// Sentences that have been read already, and serve if their language is the one wanted.
    std::optional<words::Words> words;
    /// Where matches are played. Without one, the menu offers none.
    together::Connector* connector = nullptr;
};

/// What the screens share.
struct Context {
    Context(store::Profile& games, play::Worker& thinker, settings::Settings chosen,
            Host surroundings);

    /// Makes a session for this game, and gives the way to its screen.
    Place start(Recording recording);
    /// Reads the last level and the best time, which the first frame may have been drawn without.
    void read_records();

    /// Keeps the level for the menu's next visit, in this run or a later one.
    void remember(Level level);

    [[nodiscard]] std::vector<settings::SettingInfo> setting_table() const;
    [[nodiscard]] settings::SettingInfo setting_named(std::string_view name) const;
    /// The setting's value in the player's words, if it has any.
    [[nodiscard]] std::string value_title(const settings::SettingInfo& setting) const;
    /// These three change a setting at once and save it. A failure to save becomes a notice.
    void turn(const settings::SettingInfo& setting, int step);
    void change(const settings::SettingInfo& setting, const std::string& value);
    void change(const settings::ActionInfo& action, std::vector<Key> keys);

    store::Profile& profile;
    play::Worker& worker;
    Host host;
    settings::Settings settings;
    Look look;
    /// The game last played. It outlives its screen, so the menu can go back to it.
    play::Solo solo{profile, settings};
    Level last_level;
    /// The first game takes the seed that --seed gave.
    std::optional<Seed> seed;
    /// Shown until the next key.
    std::vector<std::string> notices;
    /// One quiet line until the next key, such as why a key did nothing.
    std::string remark;
    /// The latest key was a click on its tip.
    bool key_was_clicked = false;

private:
    void apply(const settings::Assignment& assignment);
};

} // namespace mines::screens
