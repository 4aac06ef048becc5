#pragma once

#include "platform/canvas/input.hpp"

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace mines::settings {

enum class Action : std::uint8_t {
    left,
    down,
    up,
    right,
    skip_left,
    skip_down,
    skip_up,
    skip_right,
    first_column,
    last_column,
    first_row,
    last_row,
    next_number,
    previous_number,
    reveal,
    flag,
    chord,
    hint,
    odds,
    undo,
    pause,
    new_game,
    retry,
    review,
    share,
    faster,
    slower,
    menu,
    help,
    quit,
    suspend,
    repaint,
    flag_mode,
    drill,
    hardest,
    shortest,
};

struct ActionInfo {
    Action action;
    std::string_view name;
    std::string_view default_keys; ///< Divided by spaces.
    std::string_view topic;        ///< Its sentence in the help, which the next row may share.
};

/// The one table behind the bindings, their file and the help screen, in the order of Action.
[[nodiscard]] std::span<const ActionInfo> actions();

/// "f", "space", "shift+left", "ctrl+c".
[[nodiscard]] std::string name_of(canvas::Key key);
[[nodiscard]] std::optional<canvas::Key> key_named(std::string_view name);

/// Every name that `key_named` knows, apart from single characters.
[[nodiscard]] std::vector<std::string> all_key_names();

class Keymap {
public:
    /// The default bindings.
    Keymap();

    [[nodiscard]] std::optional<Action> action_of(canvas::Key key) const;
    [[nodiscard]] const std::vector<canvas::Key>& keys_of(Action action) const {
        return keys_[static_cast<std::size_t>(action)];
    }

    /// The caller must see to it that no key ends up with two actions.
    void bind(Action action, std::vector<canvas::Key> keys) {
        keys_[static_cast<std::size_t>(action)] = std::move(keys);
    }

    bool operator==(const Keymap&) const = default;

private:
    std::vector<std::vector<canvas::Key>> keys_;
};

} // namespace mines::settings
