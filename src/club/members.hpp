#pragma once

#include "game/store/store.hpp"

namespace mines::club {

/// The players of a data folder, and their SSH keys. Every method is safe while they play, and may
/// throw a Fault from the store.
class Members {
public:
    explicit Members(store::Store& store) : store_(store) {}

    /// Everyone who has a game, a key or a setting here, sorted by name.
    [[nodiscard]] std::vector<Member> players();
    /// The player of that name, or else one whose name differs only in case or width.
    [[nodiscard]] std::optional<Member> player_like(const std::string& name);

    /// The player whose SSH key this is. Asking counts as their latest visit.
    [[nodiscard]] std::optional<std::string> recognise(const std::string& key);
    /// Returns false and stores nothing if `player_like` finds the name taken.
    [[nodiscard]] bool sign_up(const std::string& key, const std::string& name);

    /// Throws a Fault if the new name is taken. A guest who is online plays on under the new name.
    void rename(const std::string& from, const std::string& to);
    /// Ends the player's sessions and deletes their key, then their games in batches so that others
    /// can play. If this throws, `games_deleted` says how far it got, or is empty if nothing
    /// changed.
    void remove(const std::string& player, std::optional<int>& games_deleted);
    void unrank(GameId game);

private:
    store::Store& store_;
};

} // namespace mines::club
