#include "mines/play/internal/match_session.hpp"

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
        const Instant now = std::chrono::steady_clock::now();
        leave(now);
        if (view().takes_part() && !view().record()) {
            save(now);
        }
    } catch (const std::exception& error) {
        keeper_.trouble = Fault("usage.failed", error.what());
    }
}

void MatchSession::heard(const match::News& news, Instant now) {
    if (view().me() == nullptr) {
        return;
    }
    // A host's seat ends with the program. Its ticket would only let a namesake take it.
    if (const std::string& ticket = hello().ticket;
        !route().is_hosted_here && std::exchange(kept_ticket_, ticket) != ticket) {
        keeper_.attempt([&](store::Store& store) {
            store::Matches(store).keep_ticket(player_, view().table()->code, ticket);
        });
    }
    const match::Table& table = *view().table();
    const bool is_news = !saved_ || saved_->match != table.match ||
                         saved_->is_decided != table.is_decided ||
                         std::holds_alternative<match::Mines>(news);
    if (view().takes_part() && is_news) {
        save(now);
    }
}

void MatchSession::save(Instant now) {
    const std::optional<match::Record>& record = view().record();
    saved_ = view().table();
    saved_->clock = view().clock(now);
    const int seat = *saved_->you;
    keeper_.save_whole(
        {.id = saved_->match,
         .player = player_,
         .contest = {.level = saved_->terms.level},
         .outcome = saved_->outcome_of(seat),
         .time = saved_->clock},
        [player = player_, table = *saved_, record](store::Store& store) {
            store::Matches(store).keep_side(player, table);
            if (record) {
                store::Matches(store).keep_record(*record);
            }
        },
        now);
    if (record) {
        keeper_.count_stored(
            stored_bytes(saved_->terms.level, std::ssize(record->board_of(seat).log), player_),
            now);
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
    const auto is_kept = [&](const match::Player& player) {
        return player.presence != match::Player::Presence::gone &&
               player.kind == match::Player::Kind::person &&
               player.state == match::Player::State::playing &&
               player.name.starts_with(match::seat_name(keeper.player));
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
