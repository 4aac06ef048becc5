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
    /// False, with nothing stored, if another player has a name like this one.
    [[nodiscard]] bool sign_up(const std::string& key, const std::string& name);

    /// Throws a Fault if the new name is someone else's. A guest who is online plays on under it.
    void rename(const std::string& from, const std::string& to);
    /// Shows the player out, and deletes their key and then their games, a few at a time so that
    /// others can play. If it throws, `games_deleted` says how far it got, or stays empty if
    /// nothing has changed.
    void remove(const std::string& player, std::optional<int>& games_deleted);
    void unrank(GameId game);

private:
    store::Store& store_;
};

} // namespace mines::club
