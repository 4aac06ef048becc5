#pragma once

#include "game/store/store.hpp"

namespace mines::store {

/// The roster of the guests who are playing.
[[nodiscard]] std::filesystem::path online_file(const Store& store);

/// What a host does for all who share a data folder. It is safe while they play, and throws as the
/// store does.
class Club {
public:
    explicit Club(Store& store) : store_(store) {}

    /// By name: everyone who has a game, a key or a setting here.
    [[nodiscard]] std::vector<Member> players();
    /// The one of that name, or else one whose name differs only in case or width.
    [[nodiscard]] std::optional<Member> player_like(const std::string& name);

    /// Whose SSH key this is. It counts as a visit.
    [[nodiscard]] std::optional<std::string> recognise(const std::string& key);
    /// False if someone has a name like it.
    [[nodiscard]] bool sign_up(const std::string& key, const std::string& name);

    /// Throws a Fault if the new name is someone else's. A guest who is online plays on under it.
    void rename(const std::string& from, const std::string& to);
    /// Shows the player out, and deletes their key and then their games, a few at a time so that
    /// others can play. If it throws, `games_deleted` says how far it got, or stays empty if
    /// nothing has changed.
    void remove(const std::string& player, std::optional<int>& games_deleted);
    void unrank(GameId game);
    void back_up(const std::filesystem::path& file, bool overwrite);

    /// For each contest but the dailies, the fastest ranked win since Monday began, in UTC.
    [[nodiscard]] std::vector<Summary> bests_of_week();

private:
    Store& store_;
};

[[nodiscard]] std::optional<Summary> best_in(std::span<const Summary> bests,
                                             const Contest& contest);

} // namespace mines::store
