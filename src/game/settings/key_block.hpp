#pragma once

#include "settings.hpp"

/// The two-handed presets: three rows of three letters that stand for the cursor's cell and its
/// neighbours. On the board they take the place of the default keys, but not of a player's own.
namespace mines::settings {

struct BlockKey {
    Position offset; ///< Where the key's cell lies, seen from the cursor.
    bool flags = false;
};

/// Returns the nine letters row by row, such as "qweasdzxc", or none for the standard preset.
[[nodiscard]] std::string_view block_letters(KeyPreset preset);

[[nodiscard]] std::optional<BlockKey> block_key(const Settings& settings, canvas::Key key);

/// The bindings without the keys that the block takes.
[[nodiscard]] Keymap keys_beside_block(const Settings& settings);

} // namespace mines::settings
