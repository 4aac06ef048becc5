#pragma once

#include "keymap.hpp"
#include "mines/core/recording.hpp"

#include <string>

namespace mines::settings {

inline constexpr std::size_t longest_player_name = 100; ///< In characters.

/// A name must have something to show, and must not be too long.
[[nodiscard]] bool is_player_name(std::string_view name);

enum class CursorStyle : std::uint8_t { block, brackets, terminal };

/// The columns and rows that one cell takes in the window.
struct CellSize {
    int width = 0;
    int height = 0;

    bool operator==(const CellSize&) const = default;
};

inline constexpr std::array<CellSize, 6> cell_sizes{
    {{2, 1}, {3, 1}, {4, 2}, {6, 3}, {8, 4}, {10, 5}}};

enum class KeyPreset : std::uint8_t { standard, two_handed, two_handed_qwertz, two_handed_azerty };

struct Settings {
    std::string theme = "dark";
    std::string language = "auto";
    bool ascii = false;
    CursorStyle cursor = CursorStyle::block;
    bool mouse = true;
    bool question_marks = false;
    FirstClick first_click = FirstClick::opening;
    Dealing dealing = Dealing::plain;
    std::string player; ///< Empty for the login name.
    Keymap keys;
    std::optional<CellSize> cell_size; ///< Otherwise the largest that fits.
    bool effects = true;
    bool pace = true;
    KeyPreset key_preset = KeyPreset::standard;
    bool quick_restart = false;
    Shape shape = Shape::square; ///< The shape of the menu's levels.
    bool staged_hints = false;
    bool spoken = false;
    bool dim_finished = false;
    bool confirm_taps = false;
    bool figures = false; ///< A game ends with 3BV and the rest in view.
    bool assists = true;  ///< One button or key on a number chords it, or flags around it.

    bool operator==(const Settings&) const = default;
};

/// The value of the setting `no_guess` that deals this way.
[[nodiscard]] std::string_view setting_value_of(Dealing dealing);

[[nodiscard]] Rules rules_for(const Settings& settings, Level level);

/// The values that depend on what is installed.
struct Available {
    std::vector<std::string> themes;
    std::vector<std::string> languages;
};

/// One setting as text, for the file, the options and the screen alike.
struct SettingInfo {
    std::string_view name;
    std::vector<std::string> choices; ///< None for free text.
    std::string (*get)(const Settings&);
    void (*set)(Settings&, const std::string&);

    /// True if the first two choices are false and true, which the file writes without quotes.
    [[nodiscard]] bool has_switch() const { return !choices.empty() && choices.front() == "false"; }
    [[nodiscard]] bool is_switch() const { return has_switch() && choices.size() == 2; }
};

/// Every setting except the key bindings.
[[nodiscard]] std::vector<SettingInfo> setting_table(const Available& available);

} // namespace mines::settings
