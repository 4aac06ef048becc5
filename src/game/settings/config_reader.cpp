#include "config.hpp"
#include "library/unicode/typed.hpp"
#include "library/unicode/width.hpp"
#include "toml_file.hpp"

#include <map>

namespace mines::settings {
namespace {

template <class Table>
std::vector<std::string> names_in(const Table& table) {
    std::vector<std::string> names(table.size());
    std::ranges::transform(table, names.begin(),
                           [](const auto& info) { return std::string(info.name); });
    return names;
}

std::string value_for(const SettingInfo& setting, const toml::node& node) {
    if (setting.has_switch() && node.is_boolean()) {
        return node.value_or(false) ? "true" : "false";
    }
    if (setting.is_switch() || (setting.has_switch() && !node.is_string())) {
        throw Fault("config.needs_switch", setting.name);
    }
    const std::optional<std::string> text = node.value_exact<std::string>();
    if (!text) {
        throw Fault("config.needs_text", setting.name);
    }
    if (setting.choices.empty()) {
        if (!text->empty() && !is_player_name(*text)) {
            throw Fault("usage.bad_player", longest_player_name);
        }
        return *text;
    }
    const auto choice = std::ranges::find(setting.choices, unicode::folded(*text), unicode::folded);
    if (choice == setting.choices.end()) {
        throw Fault("config.bad_choice", setting.name, unicode::shortened(*text, 40),
                    unicode::nearest(*text, setting.choices));
    }
    return *choice;
}

std::vector<canvas::Key> keys_in(const toml::node& node, const ActionInfo& action) {
    std::vector<canvas::Key> keys;
    const auto add = [&](const toml::node& element) {
        const std::optional<std::string> name = element.value_exact<std::string>();
        if (!name) {
            throw Fault("config.needs_keys", action.name);
        }
        const std::optional<canvas::Key> key = key_named(*name);
        if (!key) {
            throw Fault("config.bad_key", unicode::shortened(*name, 40),
                        unicode::nearest(*name, all_key_names()));
        }
        if (key == canvas::control('c') && action.action != Action::quit) {
            throw Fault("config.bound_twice", name_of(*key), action.name, "quit");
        }
        if (std::ranges::count(keys, *key) == 0) {
            keys.push_back(*key);
        }
    };
    if (const toml::array* const list = node.as_array()) {
        std::for_each(list->begin(), list->end(), add);
    } else {
        add(node);
    }
    return keys;
}

struct Clash {
    canvas::Key key;
    ActionInfo first;
    ActionInfo second;
};

std::optional<Clash> find_clash(const Keymap& keys) {
    for (const ActionInfo& info : actions()) {
        for (const canvas::Key key : keys.keys_of(info.action)) {
            if (const Action owner = keys.action_of(key).value_or(info.action);
                owner != info.action) {
                return Clash{key, actions()[static_cast<std::size_t>(owner)], info};
            }
        }
    }
    return std::nullopt;
}

/// The keys below became defaults after the first release, so a player's own use of one wins.
void free_late_defaults(Keymap& keys, const std::map<Action, int>& lines) {
    for (const auto& [action, key] : {std::pair{Action::flag_mode, canvas::Key{U't'}},
                                      std::pair{Action::drill, canvas::Key{U'd'}},
                                      std::pair{Action::hardest, canvas::Key{U'b'}},
                                      std::pair{Action::shortest, canvas::Key{U's'}},
                                      std::pair{Action::new_game, canvas::Key::f2}}) {
        const auto uses_key = [&keys, wanted = key](const auto& line) {
            return std::ranges::count(keys.keys_of(line.first), wanted) > 0;
        };
        if (!lines.contains(action) && std::ranges::any_of(lines, uses_key)) {
            std::vector<canvas::Key> rest = keys.keys_of(action);
            std::erase(rest, key);
            keys.bind(action, rest);
        }
    }
}

Keymap read_keys(const toml::table& table, std::vector<Fault>& mistakes) {
    const Keymap defaults;
    Keymap keys;
    std::map<Action, int> lines;
    for (const auto& [key, node] : table) {
        const auto action = std::ranges::find(actions(), key_name(key), &ActionInfo::name);
        if (action == actions().end()) {
            // A line added at the end of the file lands here, whatever it was meant for.
            const bool is_setting =
                std::ranges::count(setting_table({}), key_name(key), &SettingInfo::name) > 0;
            mistakes.push_back(is_setting
                                   ? Fault("config.above_keys", key.str()).at_line(line_of(key))
                                   : unknown_name(key, names_in(actions())));
            continue;
        }
        try {
            keys.bind(action->action, keys_in(node, *action));
            lines[action->action] = line_of(key);
        } catch (const Fault& fault) {
            mistakes.push_back(fault.at_line(line_of(key)));
        }
    }
    free_late_defaults(keys, lines);
    // Going back to a default can clash with yet another line. The defaults alone never clash.
    while (const std::optional<Clash> clash = find_clash(keys)) {
        mistakes.push_back(
            Fault("config.bound_twice", name_of(clash->key), clash->first.name, clash->second.name)
                .at_line(std::max(lines[clash->first.action], lines[clash->second.action])));
        for (const Action action : {clash->first.action, clash->second.action}) {
            keys.bind(action, defaults.keys_of(action));
        }
    }
    return keys;
}

} // namespace

Settings read_config(std::string_view bytes, const Available& available,
                     std::vector<Fault>& mistakes) {
    Settings settings;
    const std::vector<SettingInfo> table = setting_table(available);
    std::vector<std::string> names = names_in(table);
    names.emplace_back("keys");
    for (const auto& [key, node] : read_toml(bytes, mistakes)) {
        const auto setting = std::ranges::find(table, key_name(key), &SettingInfo::name);
        try {
            if (setting != table.end()) {
                setting->set(settings, value_for(*setting, node));
            } else if (key_name(key) == "keys" && node.is_table()) {
                settings.keys = read_keys(*node.as_table(), mistakes);
            } else if (std::ranges::count(actions(), key_name(key), &ActionInfo::name) > 0 ||
                       key_name(key) == "keys") {
                throw Fault("config.under_keys");
            } else {
                throw unknown_name(key, names);
            }
        } catch (const Fault& fault) {
            mistakes.push_back(fault.at_line(line_of(key)));
        }
    }
    std::ranges::stable_sort(mistakes, {}, &Fault::line);
    return settings;
}

} // namespace mines::settings
