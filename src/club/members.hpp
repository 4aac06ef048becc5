#pragma once

#include "game/store/store.hpp"

namespace mines::club {

/// The players of a data folder. Every method is safe while they play, and may
/// throw a Fault from the store.
class Members {
public:
    explicit Members(store::Store& store) : store_(store) {}

    /// Everyone who has a game, a key or a setting here, sorted by name.
    [[nodiscard]] std::vector<Member> players();
    /// The names of the players that this name could be taken for.
    [[nodiscard]] std::vector<std::string> names_like(const std::string& name);
    /// The player whom a host means: by their exact name, their name spelled out, a key's
    /// fingerprint, or a name that only theirs is like. Throws a Fault if that is nobody, or more
    /// than one.
    [[nodiscard]] Member player_named(const std::string& typed);

    /// Throws a Fault if the new name is taken or not allowed. Games under way go on under it.
    void rename(const std::string& from, const std::string& to);
    /// Ends the player's sessions and deletes their keys, then their games in batches so that
    /// others can play. If this throws, `games_deleted` says how far it got, or is empty if nothing
    /// changed.
    void remove(const std::string& player, bool bans, std::optional<int>& games_deleted);
    void unrank(GameId game);

private:
    store::Store& store_;
};

/// Spells out each name that hides a sign or looks like another, so that a host can tell the
/// players apart and type their names.
[[nodiscard]] std::vector<Member> named_for_host(std::vector<Member> players);

} // namespace mines::club
