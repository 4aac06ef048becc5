#include "game/settings/keymap.hpp"

#include <doctest/doctest.h>

namespace mines::settings {

TEST_CASE("each default key has one action and a name that reads back") {
    const Keymap keys;
    for (const ActionInfo& info : actions()) {
        REQUIRE_FALSE(keys.keys_of(info.action).empty());
        for (const canvas::Key key : keys.keys_of(info.action)) {
            CHECK(keys.action_of(key) == info.action);
            CHECK(key_named(name_of(key)) == key);
        }
    }
}

} // namespace mines::settings
