#include "match_session.hpp"

#include "daily.hpp"
#include "game/store/matches.hpp"
#include "library/unicode/typed.hpp"
#include "library/unicode/width.hpp"

namespace mines::play {

namespace {

constexpr std::size_t largest_record = 300 << 10; // Roughly, in memory.

std::string ticket_for(store::Profile& profile, const std::string& code) {
    return profile
        .ask(
            [&](store::Store& store) { return store::Matches(store).ticket(profile.player, code); })
        .or_empty();
}

together::Hello signed_by(store::Profile& profile, together::Hello hello) {
    hello.name = profile.player;
    hello.ticket = hello.opens || hello.watches ? "" : ticket_for(profile, hello.code);
    return hello;
}

} // namespace

MatchSession::MatchSession(store::Profile& profile, SeatRequest request, Instant now)
    : Client(std::move(request.route), signed_by(profile, std::move(request.hello)),
             std::move(request.rivals), now),
      profile_(profile) {}

MatchSession::~MatchSession() {
    try {
        const bool leaves = !fault() && !is_reconnecting();
        leave(std::chrono::steady_clock::now());
        if (leaves && !kept_ticket_.empty()) {
            keep_ticket("");
        }
    } catch (const std::exception&) { // The referee will treat the seat as a dropped link.
    }
}

void MatchSession::keep_ticket(const std::string& ticket) {
    kept_ticket_ = ticket;
    profile_.saves.add(
        {[player = profile_.player, code = view().table()->code, ticket](store::Store& store) {
            store::Matches(store).keep_ticket(player, code, ticket);
        }});
}

void MatchSession::heard(const together::ServerMessage& message, Instant now) {
    if (view().me() == nullptr) {
        return;
    }
    // A host's seat ends with the program. Its ticket would only let a namesake take it.
    if (!route().is_hosted_here && kept_ticket_ != hello().ticket) {
        keep_ticket(hello().ticket);
    }
    const Table& table = *view().table();
    const auto stands_alike = [](const Player& a, const Player& b) {
        return a.state == b.state && a.presence == b.presence;
    };
    const bool is_news = !saved_ || saved_->match != table.match ||
                         saved_->is_decided != table.is_decided ||
                         !std::ranges::equal(saved_->players, table.players, stands_alike) ||
                         std::holds_alternative<together::Mines>(message);
    if (view().takes_part() && is_news && (!view().record() || recorded_match_ != table.match)) {
        save(now, true);
    }
}

/// Without a referee there is no result, so the match is not stored as given up by the player.
void MatchSession::lost_referee(Instant now) {
    if (saved_ && view().takes_part() && !view().record()) {
        save(now, false);
        saved_.reset();
    }
}

/// A killed program stores nothing more, and forfeits its seat. So a match under way is stored as
/// given up, unless the data folder's own referee is there to store the real result.
void MatchSession::save(Instant now, bool counts_as_given_up) {
    const std::optional<MatchRecord>& record = view().record();
    saved_ = view().table();
    Table table = *saved_;
    table.clock = view().clock(now);
    Player& own = table.players[*table.you];
    const bool is_nearby = route().address.empty() && !route().is_hosted_here;
    if (counts_as_given_up && !is_nearby && !table.is_decided &&
        own.state == Player::State::playing) {
        own.state = Player::State::gave_up;
        own.time = table.clock;
        for (const Player& other : saved_->players) {
            own.time = std::max(own.time, other.time + Millis(1));
        }
    }
    const int seat = *table.you;
    const auto write = [player = profile_.player, table, record](store::Store& store) {
        store::Matches(store).keep_side(player, table);
        if (record) {
            store::Matches(store).keep_record(*record);
        }
    };
    if (!save_key_ || *save_key_ != table.match) {
        save_key_ = std::make_shared<std::int64_t>(table.match);
    }
    const Summary game{.player = profile_.player,
                       .contest = {.level = table.terms.level},
                       .outcome = table.outcome_of(seat),
                       .time = table.clock};
    profile_.saves.add({write, save_key_, game, largest_record}, now);
    if (record) {
        recorded_match_ = table.match;
        if (table.is_practice) {
            profile_.saves.add({[player = profile_.player, layout = record->boards.front().layout](
                                    store::Store& store) { note_shown(store, player, *layout); }});
        }
        profile_.count_stored(store::stored_bytes(table.terms.level,
                                                  std::ssize(record->board_of(seat).log),
                                                  profile_.player),
                              now);
    }
}

void check_quota(store::Profile& profile) {
    if (const std::optional<Fault> refusal = profile.over_quota(std::chrono::steady_clock::now())) {
        throw Fault(*refusal);
    }
}

SeatRequest against(store::Profile& profile, together::Connector& connector, Terms terms,
                    std::vector<Rival> rivals) {
    terms.seats = static_cast<int>(rivals.size()) + 1;
    check_terms(terms);
    check_quota(profile);
    together::Route route = connector.alone();
    if (connector.has_nearby()) {
        profile.prepare(); // The referee needs only the folder, so a busy database is no bar.
        route = {.dial = connector.nearby().dial, .spare = route.dial};
    }
    return {std::move(route), {.opens = terms}, std::move(rivals)};
}

std::optional<Rival> bot_named(std::string_view name) {
    for (int strength = 1; strength <= best_bot; ++strength) {
        if (Rival bot = bot_rival(strength); bot.name == name) {
            return bot;
        }
    }
    return std::nullopt;
}

Rival rival_named(store::Profile& profile, const std::string& name, Level level, Dealing dealing) {
    const std::string typed = unicode::folded(name);
    if (const std::optional<Rival> bot = bot_named(typed)) {
        return *bot;
    }
    const std::vector<Summary> wins =
        profile
            .ask([&](store::Store& store) { return store::Matches(store).ghosts(level, dealing); })
            .or_throw();
    const bool is_own = typed == "best";
    auto win = std::ranges::find(wins, is_own ? profile.player : name, &Summary::player);
    if (win == wins.end() && !is_own) {
        win = std::ranges::find(wins, typed,
                                [](const Summary& one) { return unicode::folded(one.player); });
    }
    if (win == wins.end()) {
        throw is_own ? Fault("match.no_own_ghost", name_of(level))
                     : Fault("match.no_ghost", unicode::shortened(name, 40), name_of(level));
    }
    return ghost_of_game(profile, *win);
}

Rival ghost_of_game(store::Profile& profile, const Summary& win) {
    const auto game =
        profile.ask([&](store::Store& store) { return store.load_to_show(win.id); }).or_throw();
    return game && game->recording.layout ? ghost_of(game->recording, win.player)
                                          : throw Fault("store.damaged_game");
}

const Table* table_to_return_to(store::Profile& profile, std::span<const Table> tables) {
    const std::string name = together::seat_name(profile.player);
    const auto is_kept = [&](const Player& player) {
        return player.presence != Player::Presence::gone && player.kind == Player::Kind::person &&
               player.state <= Player::State::playing &&
               (player.name == name || player.name.starts_with(name + " #"));
    };
    for (const Table& table : tables) {
        if (std::ranges::any_of(table.players, is_kept) &&
            !ticket_for(profile, table.code).empty()) {
            return &table;
        }
    }
    return nullptr;
}

} // namespace mines::play
