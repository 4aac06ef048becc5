#pragma once

#include "game/store/profile.hpp"
#include "together/client/client.hpp"

namespace mines::play {

/// All that it takes to sit down at a table.
struct SeatRequest {
    together::Route route;
    together::Hello hello; ///< The session adds the name and the ticket.
    std::vector<Rival> rivals;
};

/// A seat at a table, with the saving: the ticket that takes it back, and its side of each match.
/// Unless it has hung up, it gives the seat up when it ends.
class MatchSession final : public together::Client {
public:
    MatchSession(store::Profile& profile, SeatRequest request, Instant now);
    ~MatchSession() override;

private:
    void heard(const together::ServerMessage& message, Instant now) override;
    void lost_referee(Instant now) override;
    void keep_ticket(const std::string& ticket);
    void save(Instant now, bool counts_as_given_up);

    store::Profile& profile_;
    std::string kept_ticket_;
    std::shared_ptr<std::int64_t> save_key_; // The id of the latest match.
    std::optional<Table> saved_;             // The table as it stood at the last save.
    std::int64_t recorded_match_ = 0;        // The latest whose record has been saved.
};

/// Throws a Fault while a guest has stored more than the host allows.
void check_quota(store::Profile& profile);

/// A table that these rivals fill. It is with the folder's referee where there can be one, so that
/// the seat outlasts a dropped connection and friends can watch. Throws for terms past the limits.
[[nodiscard]] SeatRequest against(store::Profile& profile, together::Connector& connector,
                                  Terms terms, std::vector<Rival> rivals);

/// The bot of a name such as "bot3", in lower case.
[[nodiscard]] std::optional<Rival> bot_named(std::string_view name);
/// "bot1" to "bot5", "best" or a player's name. Throws a Fault if there is no such win to follow.
[[nodiscard]] Rival rival_named(store::Profile& profile, const std::string& name, Level level);
/// Throws a Fault if the game cannot be read.
[[nodiscard]] Rival ghost_of_game(store::Profile& profile, const Summary& win);

/// Of these tables, one where the player waits or plays. The seat need not be away yet, since a
/// frozen SSH link leaves its program running for a while.
[[nodiscard]] const Table* table_to_return_to(store::Profile& profile,
                                              std::span<const Table> tables);

} // namespace mines::play
