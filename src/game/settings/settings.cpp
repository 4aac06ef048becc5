#include "settings.hpp"

#include "library/unicode/typed.hpp"
#include "library/unicode/utf8.hpp"
#include "library/unicode/width.hpp"

namespace mines::settings {

namespace {

constexpr std::array cursor_names{"block", "brackets", "terminal"};
constexpr auto dealing_names = [] {
    std::array<const char*, all_dealings.size()> names{"false", "true"};
    for (std::size_t i = 2; i < names.size(); ++i) {
        names[i] = all_dealings[i].name.data();
    }
    return names;
}();
constexpr std::array preset_names{"standard", "two_handed", "two_handed_qwertz",
                                  "two_handed_azerty"};

template <bool Settings::*Member>
SettingInfo switch_setting(std::string_view name) {
    return {
        name,
        {"false", "true"},
        [](const Settings& settings) -> std::string { return settings.*Member ? "true" : "false"; },
        [](Settings& settings, const std::string& value) { settings.*Member = value == "true"; }};
}

template <std::string Settings::*Member>
SettingInfo text_setting(std::string_view name, std::vector<std::string> choices) {
    return {name, std::move(choices), [](const Settings& settings) { return settings.*Member; },
            [](Settings& settings, const std::string& value) { settings.*Member = value; }};
}

/// `Names` is in the order of the member's enumeration.
template <auto Member, const auto& Names>
SettingInfo named_setting(std::string_view name) {
    return {name,
            {Names.begin(), Names.end()},
            [](const Settings& settings) -> std::string {
                return Names[static_cast<std::size_t>(settings.*Member)];
            },
            [](Settings& settings, const std::string& value) {
                using Value = std::remove_reference_t<decltype(settings.*Member)>;
                settings.*Member =
                    static_cast<Value>(std::ranges::find(Names, value) - Names.begin());
            }};
}

std::string cell_size_name(std::optional<CellSize> size) {
    return size ? std::to_string(size->width) + 'x' + std::to_string(size->height) : "auto";
}

SettingInfo cell_size_setting() {
    std::vector<std::string> names{cell_size_name({})};
    std::ranges::transform(cell_sizes, std::back_inserter(names), cell_size_name);
    return {"cell_size", names,
            [](const Settings& settings) { return cell_size_name(settings.cell_size); },
            [](Settings& settings, const std::string& value) {
                const auto* const size = std::ranges::find(cell_sizes, value, cell_size_name);
                settings.cell_size = size == cell_sizes.end() ? std::nullopt : std::optional(*size);
            }};
}

SettingInfo shape_setting() {
    std::vector<std::string> names;
    std::ranges::transform(all_shapes, std::back_inserter(names),
                           [](Shape shape) { return std::string(name_of(shape)); });
    return {"shape", names,
            [](const Settings& settings) { return std::string(name_of(settings.shape)); },
            [](Settings& settings, const std::string& value) {
                settings.shape = shape_named(value).value_or(Shape::square);
            }};
}

} // namespace

std::vector<SettingInfo> setting_table(const Available& available) {
    std::vector<std::string> languages = available.languages;
    languages.insert(languages.begin(), "auto");
    return {
        text_setting<&Settings::theme>("theme", available.themes),
        text_setting<&Settings::language>("language", languages),
        {"symbols",
         {"unicode", "ascii"},
         [](const Settings& settings) -> std::string {
             return settings.ascii ? "ascii" : "unicode";
         },
         [](Settings& settings, const std::string& value) { settings.ascii = value == "ascii"; }},
        named_setting<&Settings::cursor, cursor_names>("cursor"),
        switch_setting<&Settings::mouse>("mouse"),
        switch_setting<&Settings::question_marks>("question_marks"),
        {"first_click",
         {"opening", "safe"},
         [](const Settings& settings) { return std::string(name_of(settings.first_click)); },
         [](Settings& settings, const std::string& value) {
             settings.first_click = first_click_named(value).value_or(FirstClick::opening);
         }},
        named_setting<&Settings::dealing, dealing_names>("no_guess"),
        shape_setting(),
        text_setting<&Settings::player>("player", {}),
        cell_size_setting(),
        switch_setting<&Settings::effects>("effects"),
        switch_setting<&Settings::pace>("pace"),
        switch_setting<&Settings::staged_hints>("staged_hints"),
        switch_setting<&Settings::quick_restart>("quick_restart"),
        named_setting<&Settings::key_preset, preset_names>("key_preset"),
        switch_setting<&Settings::dim_finished>("dim_finished"),
        switch_setting<&Settings::confirm_taps>("confirm_taps"),
        switch_setting<&Settings::spoken>("spoken"),
        switch_setting<&Settings::figures>("figures"),
        switch_setting<&Settings::assists>("assists"),
    };
}

std::string_view setting_value_of(Dealing dealing) {
    return dealing_names.at(static_cast<std::size_t>(dealing));
}

bool is_player_name(std::string_view name) {
    return !unicode::trimmed(unicode::printable(name)).empty() &&
           unicode::decode(name).size() <= longest_player_name;
}

Rules rules_for(const Settings& settings, Level level) {
    return {level, settings.first_click, settings.question_marks, settings.dealing};
}

} // namespace mines::settings
