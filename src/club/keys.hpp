#pragma once

#include "game/store/store.hpp"

namespace mines::club {

/// Which SSH key is which player. Every method may throw a Fault from the store.
class Keys {
public:
    explicit Keys(store::Store& store) : store_(store) {}

    /// The player whose key this is. Asking counts as their latest visit.
    [[nodiscard]] std::optional<std::string> recognise(const std::string& key);
    [[nodiscard]] bool is_banned(const std::string& key);

    /// Returns false and stores nothing if the name is taken.
    [[nodiscard]] bool sign_up(const std::string& key, const std::string& name);

    /// Makes a code that lets one more key be this player. It works once, for a day.
    [[nodiscard]] std::string offer_link(const std::string& player);
    /// The same for the player of a key. Throws a Fault if the host has taken that key from them.
    [[nodiscard]] std::string offer_link_by_key(const std::string& key);
    [[nodiscard]] bool is_link_code(const std::string& typed);
    /// Uses the code up, and returns the player whose key this now is, or nothing for a bad code.
    [[nodiscard]] std::optional<std::string> link(const std::string& key, const std::string& typed);
    /// Forgets the player's keys, and their codes, which whoever stole a key may have asked for.
    void unlink(const std::string& player);

private:
    [[nodiscard]] std::optional<std::string> player_of_code(const std::string& typed);

    store::Store& store_;
};

} // namespace mines::club
