#include "key_block.hpp"

namespace mines::settings {

std::string_view block_letters(KeyPreset preset) {
    constexpr std::array letters{"", "qweasdzxc", "qweasdyxc", "azeqsdwxc"};
    return letters[static_cast<std::size_t>(preset)];
}

std::optional<BlockKey> block_key(const Settings& settings, canvas::Key key) {
    const std::string_view letters = block_letters(settings.key_preset);
    for (int i = 0; i < std::ssize(letters); ++i) {
        const bool flags = key == static_cast<canvas::Key>(letters[i] - 'a' + 'A');
        if (flags || key == static_cast<canvas::Key>(letters[i])) {
            const std::optional<Action> bound = settings.keys.action_of(key);
            if (bound && bound != Keymap().action_of(key)) {
                break;
            }
            return BlockKey{{i / 3 - 1, i % 3 - 1}, flags};
        }
    }
    return std::nullopt;
}

Keymap keys_beside_block(const Settings& settings) {
    Keymap keymap = settings.keys;
    for (const ActionInfo& info : actions()) {
        std::vector<canvas::Key> keys = keymap.keys_of(info.action);
        std::erase_if(keys, [&](canvas::Key key) { return block_key(settings, key).has_value(); });
        if (keys.empty() && info.action == Action::quit) {
            keys.push_back(canvas::control('c')); // It quits whether it is bound or not.
        }
        keymap.bind(info.action, std::move(keys));
    }
    return keymap;
}

} // namespace mines::settings
