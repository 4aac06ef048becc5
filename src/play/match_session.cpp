#include "mines/play/internal/match_session.hpp"

#include "mines/play/internal/daily.hpp"
#include "mines/store/internal/matches.hpp"
#include "mines/unicode/typed.hpp"
#include "mines/unicode/width.hpp"

namespace mines::play {

namespace {

std::string ticket_for(Keeper& keeper, const std::string& code) {
    return keeper.attempt(
        [&](store::Store& store) { return store::Matches(store).ticket(keeper.player, code); });
}

match::Hello signed_by(Keeper& keeper, match::Hello hello) {
    hello.name = keeper.player;
    hello.ticket = hello.opens || hello.watches ? "" : ticket_for(keeper, hello.code);
    return hello;
}

} // namespace

MatchSession::MatchSession(Keeper& keeper, Seating seating, Instant now)
    : Client(std::move(seating.route), signed_by(keeper, std::move(seating.hello)),
             std::move(seating.rivals), now),
      keeper_(keeper), player_(keeper.player) {}

MatchSession::~MatchSession() {
    try {
        const bool leaves = !fault() && !is_reconnecting();
        leave(std::chrono::steady_clock::now());
        if (leaves && !kept_ticket_.empty()) {
            keep_ticket("");
        }
    } catch (const std::exception& error) {
        keeper_.trouble = Fault("usage.failed", error.what());
    }
}

void MatchSession::keep_ticket(const std::string& ticket) {
    kept_ticket_ = ticket;
    keeper_.attempt([&](store::Store& store) {
        store::Matches(store).keep_ticket(player_, view().table()->code, ticket);
    });
}

void MatchSession::heard(const match::News& news, Instant now) {
    if (view().me() == nullptr) {
        return;
    }
    // A host's seat ends with the program. Its ticket would only let a namesake take it.
    if (!route().is_hosted_here && kept_ticket_ != hello().ticket) {
        keep_ticket(hello().ticket);
    }
    const match::Table& table = *view().table();
    const auto stands_alike = [](const match::Player& a, const match::Player& b) {
        return a.state == b.state && a.presence == b.presence;
    };
    const bool is_news = !saved_ || saved_->match != table.match ||
                         saved_->is_decided != table.is_decided ||
                         !std::ranges::equal(saved_->players, table.players, stands_alike) ||
                         std::holds_alternative<match::Mines>(news);
    if (view().takes_part() && is_news && (!view().record() || recorded_match_ != table.match)) {
        save(now, true);
    }
}

/// Nobody is left to give a result, and the player is not to blame for that.
void MatchSession::lost_referee(Instant now) {
    if (saved_ && view().takes_part() && !view().record()) {
        save(now, false);
        saved_.reset();
    }
}

/// A program that is killed stores nothing more, and its seat is then given up. So that is what is
/// stored during a match, unless the folder's own referee is there to store the real result.
void MatchSession::save(Instant now, bool counts_as_given_up) {
    const std::optional<match::Record>& record = view().record();
    saved_ = view().table();
    match::Table table = *saved_;
    table.clock = view().clock(now);
    match::Player& own = table.players[*table.you];
    const bool is_nearby = route().address.empty() && !route().is_hosted_here;
    if (counts_as_given_up && !is_nearby && !table.is_decided &&
        own.state == match::Player::State::playing) {
        own.state = match::Player::State::gave_up;
        own.time = table.clock;
        for (const match::Player& other : saved_->players) {
            own.time = std::max(own.time, other.time + Millis(1));
        }
    }
    const int seat = *table.you;
    keeper_.save_whole(
        {.id = table.match,
         .player = player_,
         .contest = {.level = table.terms.level},
         .outcome = table.outcome_of(seat),
         .time = table.clock},
        [player = player_, table, record](store::Store& store) {
            store::Matches(store).keep_side(player, table);
            if (record) {
                store::Matches(store).keep_record(*record);
            }
        },
        now);
    if (record) {
        recorded_match_ = table.match;
        if (table.is_practice) {
            keeper_.attempt([&](store::Store& store) {
                note_shown(store, player_, *record->boards.front().layout);
            });
        }
        keeper_.count_stored(
            stored_bytes(table.terms.level, std::ssize(record->board_of(seat).log), player_), now);
    }
}

void check_ration(Keeper& keeper) {
    const Millis wait = keeper.wait_for_ration(std::chrono::steady_clock::now());
    if (wait > Millis{}) {
        throw Fault("game.too_fast", std::chrono::ceil<std::chrono::seconds>(wait).count());
    }
}

Seating against(Keeper& keeper, match::Venue& venue, match::Terms terms,
                std::vector<match::Rival> rivals) {
    terms.seats = static_cast<int>(rivals.size()) + 1;
    match::check_terms(terms);
    check_ration(keeper);
    const bool has_folder = keeper.attempt([](store::Store& store) {
        store.prepare();
        return true;
    });
    match::Route route = venue.alone();
    if (has_folder && venue.has_nearby()) {
        route = {.dial = venue.nearby().dial, .spare = route.dial};
    }
    return {std::move(route), {.opens = terms}, std::move(rivals)};
}

match::Rival rival_named(Keeper& keeper, const std::string& name, Level level) {
    const std::string typed = unicode::folded(name);
    for (int strength = 1; strength <= match::best_bot; ++strength) {
        if (match::Rival bot = match::bot_rival(strength); bot.name == typed) {
            return bot;
        }
    }
    const std::vector<Summary> wins =
        keeper.attempt([&](store::Store& store) { return store::Matches(store).ghosts(level); });
    const bool is_own = typed == "best";
    auto win = std::ranges::find(wins, is_own ? keeper.player : name, &Summary::player);
    if (win == wins.end() && !is_own) {
        win = std::ranges::find(wins, typed,
                                [](const Summary& one) { return unicode::folded(one.player); });
    }
    if (auto ghost = win == wins.end() ? std::nullopt : ghost_of_game(keeper, *win)) {
        return std::move(*ghost);
    }
    throw keeper.trouble.value_or(
        is_own ? Fault("match.no_own_ghost", name_of(level))
               : Fault("match.no_ghost", unicode::shortened(name, 40), name_of(level)));
}

std::optional<match::Rival> ghost_of_game(Keeper& keeper, const Summary& win) {
    const auto game = keeper.attempt([&](store::Store& store) { return store.disclose(win.id); });
    return game && game->recording.layout
               ? std::optional(match::ghost_of(game->recording, win.player))
               : std::nullopt;
}

const match::Table* table_to_return_to(Keeper& keeper, std::span<const match::Table> tables) {
    const std::string name = match::seat_name(keeper.player);
    const auto is_kept = [&](const match::Player& player) {
        return player.presence != match::Player::Presence::gone &&
               player.kind == match::Player::Kind::person &&
               player.state == match::Player::State::playing &&
               (player.name == name || player.name.starts_with(name + " #"));
    };
    for (const match::Table& table : tables) {
        if (std::ranges::any_of(table.players, is_kept) &&
            !ticket_for(keeper, table.code).empty()) {
            return &table;
        }
    }
    return nullptr;
}

} // namespace mines::play
