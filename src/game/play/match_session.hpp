#pragma once

#include "game/store/profile.hpp"
#include "together/client/client.hpp"

namespace mines::play {

struct SeatRequest {
    together::Route route;
    together::Hello hello; ///< The session adds the name and the ticket.
    std::vector<Rival> rivals;
};

/// A client at a table that also stores the player's side of each match, and the ticket that
/// reclaims the seat after a dropped link. Destroying it gives the seat up, unless it has hung up.
class MatchSession final : public together::Client {
public:
    MatchSession(store::Profile& profile, SeatRequest request, Instant now);
    ~MatchSession() override;

    /// True for a watcher, and for a player who has finished while others play on.
    [[nodiscard]] bool is_watching() const {
        return view().table() &&
               (view().me() == nullptr || (view().table()->phase == Phase::playing &&
                                           view().me()->state > Player::State::playing));
    }

private:
    void heard(const together::ServerMessage& message, Instant now) override;
    void lost_referee(Instant now) override;
    void keep_ticket(const std::string& ticket);
    void save(Instant now, bool counts_as_given_up);

    store::Profile& profile_;
    std::string kept_ticket_;
    std::shared_ptr<std::int64_t> save_key_; // The id of the latest match.
    std::optional<Table> saved_;             // The table as it stood at the last save.
    std::int64_t recorded_match_ = 0;        // The latest match whose full record has been saved.
};

/// Throws a Fault while a guest has stored more than the host allows.
void check_quota(store::Profile& profile);

/// Asks for a table whose other seats these rivals fill. It uses the data folder's referee if it
/// can, so that the seat outlasts a dropped link and friends can watch. Throws for bad terms.
[[nodiscard]] SeatRequest against(store::Profile& profile, together::Connector& connector,
                                  Terms terms, std::vector<Rival> rivals);

/// Finds a bot by its lower-case name, such as "bot3".
[[nodiscard]] std::optional<Rival> bot_named(std::string_view name);
/// Takes "bot1" to "bot5", "best" or a player's name. A ghost copies a win on an ordinary board, or
/// on one that was dealt as `dealing`. Throws a Fault if there is none.
[[nodiscard]] Rival rival_named(store::Profile& profile, const std::string& name, Level level,
                                Dealing dealing);
/// Throws a Fault if the game cannot be read.
[[nodiscard]] Rival ghost_of_game(store::Profile& profile, const Summary& win);

/// Finds a table where the player still has a seat and its ticket, or returns null. The seat need
/// not be marked away, because a frozen SSH link leaves the old program running for a while.
[[nodiscard]] const Table* table_to_return_to(store::Profile& profile,
                                              std::span<const Table> tables);

} // namespace mines::play
