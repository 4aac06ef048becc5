#pragma once

#include "mines/match/internal/client.hpp"
#include "mines/play/keeper.hpp"

namespace mines::play {

/// All that it takes to sit down at a table.
struct Seating {
    match::Route route;
    match::Hello hello; ///< The session adds the name and the ticket.
    std::vector<match::Rival> rivals;
};

/// A seat at a table, with the saving: the ticket that takes it back, and its side of each match.
/// Unless it has hung up, it gives the seat up when it ends.
class MatchSession final : public match::Client {
public:
    MatchSession(Keeper& keeper, Seating seating, Instant now);
    ~MatchSession() override;

private:
    void heard(const match::News& news, Instant now) override;
    void lost_referee(Instant now) override;
    void keep_ticket(const std::string& ticket);
    void save(Instant now, bool counts_as_given_up);

    Keeper& keeper_;
    std::string player_;
    std::string kept_ticket_;
    std::optional<match::Table> saved_; // The table as it stood at the last save.
    std::int64_t recorded_match_ = 0;   // The latest whose record has been saved.
};

/// Throws a Fault while a guest has stored more than the host allows.
void check_ration(Keeper& keeper);

/// A table that these rivals fill. It is with the folder's referee where there can be one, so that
/// the seat outlasts a dropped connection and friends can watch. Throws for terms past the limits.
[[nodiscard]] Seating against(Keeper& keeper, match::Venue& venue, match::Terms terms,
                              std::vector<match::Rival> rivals);

/// "bot1" to "bot5", "best" or a player's name. Throws a Fault if there is no such win to follow.
[[nodiscard]] match::Rival rival_named(Keeper& keeper, const std::string& name, Level level);
/// Nothing if the game cannot be read.
[[nodiscard]] std::optional<match::Rival> ghost_of_game(Keeper& keeper, const Summary& win);

/// Of these tables, one where the player is in a match. The seat need not be away yet, since a
/// frozen SSH link leaves its program running for a while.
[[nodiscard]] const match::Table* table_to_return_to(Keeper& keeper,
                                                     std::span<const match::Table> tables);

} // namespace mines::play
