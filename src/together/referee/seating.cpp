// The referee's part in who sits at the table.

#include "library/unicode/utf8.hpp"
#include "referee.hpp"

namespace mines::together {

std::string random_token(const Entropy& entropy, int length) {
    constexpr std::string_view signs = "abcdefghjkmnpqrstuvwxyz23456789";
    std::string token;
    while (std::ssize(token) < length) {
        token += signs[entropy() % signs.size()];
    }
    return token;
}

std::optional<Refusal> Referee::admit(ConnectionId id, const Hello& hello, Instant now) {
    constexpr int ticket_length = 24;
    bool is_verdict = false;
    if (hello.watches) {
        if (std::ssize(watchers_) >= most_watchers) {
            return Refusal::busy;
        }
        watchers_.push_back(id);
    } else if (const std::optional<int> seat = seat_to_take_back(hello.ticket)) {
        SeatState& state = seat_states_[*seat];
        if (state.connection) { // It may be dead, without the network having said so yet.
            outgoing_.push_back({*state.connection, Refusal::replaced});
        }
        state = {id, state.ticket, hello.plays_on};
        const bool was_decided = table_.is_decided;
        if (match_) {
            match_->take_back(*seat);
        }
        is_verdict = table_.is_decided != was_decided;
    } else if (table_.has_room()) {
        add_seat(hello.name, Player::Kind::person,
                 {id, random_token(config_.entropy, ticket_length), hello.plays_on});
        if (table_.phase == Phase::over && !answer_by_) { // A newcomer wants the next match.
            answer_by_ = now + time_to_answer;
        }
    } else {
        return Refusal::full;
    }
    const std::optional<int> seat = seat_of(id);
    outgoing_.push_back({id, Welcome{.ticket = seat ? seat_states_[*seat].ticket : ""}});
    is_verdict ? tell_table(now) : tell_news(now);
    if (has_news_) {
        tell_table(id, now);
    }
    tell_board(id, seat);
    if (has_told_record_) {
        tell_record(id, match_->record());
    }
    advance_phase(now);
    return std::nullopt;
}

std::optional<int> Referee::seat_to_take_back(const std::string& ticket) const {
    const auto state = std::ranges::find(seat_states_, ticket, &SeatState::ticket);
    return ticket.empty() || state == seat_states_.end()
               ? std::nullopt
               : std::optional(static_cast<int>(state - seat_states_.begin()));
}

bool Referee::knows_ticket(const std::string& ticket) const {
    return seat_to_take_back(ticket).has_value();
}

std::optional<int> Referee::seat_of(ConnectionId id) const {
    const auto state = std::ranges::find(seat_states_, id, &SeatState::connection);
    return state == seat_states_.end()
               ? std::nullopt
               : std::optional(static_cast<int>(state - seat_states_.begin()));
}

bool Referee::is_empty() const {
    return std::ranges::all_of(seat_states_,
                               [](const SeatState& state) { return state.ticket.empty(); });
}

void Referee::add_seat(const std::string& name, Player::Kind kind, SeatState state) {
    const auto is_taken = [&](const std::string& wanted) {
        return std::ranges::any_of(table_.players, [&](const Player& other) {
            return other.name == wanted && other.kind == kind &&
                   other.presence != Player::Presence::gone;
        });
    };
    const std::string stem = unicode::encode(unicode::decode(name).substr(0, longest_name - 5));
    std::string own = name;
    for (int number = 2; is_taken(own); ++number) {
        own = stem + " #" + std::to_string(number);
    }
    table_.players.push_back(
        {.name = own, .kind = kind, .wants_rematch = table_.phase == Phase::over});
    seat_states_.push_back(std::move(state));
}

void Referee::drop(ConnectionId id, Instant now) {
    const std::optional<int> seat = seat_of(id);
    if (seat && table_.phase == Phase::playing) {
        seat_states_[*seat].connection.reset();
        seat_states_[*seat].kept_until = now + time_to_return;
        match_->drop(*seat, clock(now));
    } else if (seat) {
        vacate(*seat, now);
    } else if (std::erase(watchers_, id) == 0) {
        return;
    }
    tell_news(now);
    advance_phase(now);
}

/// A seat of the latest match stays listed, since the standings and the record go by it.
void Referee::vacate(int seat, Instant now) {
    if (table_.players[seat].state == Player::State::waiting) {
        table_.players.erase(table_.players.begin() + seat);
        seat_states_.erase(seat_states_.begin() + seat);
        table_.phase = table_.phase == Phase::countdown ? Phase::waiting : table_.phase;
        return;
    }
    match_->stop(seat, clock(now));
    table_.players[seat].presence = Player::Presence::gone;
    seat_states_[seat] = {};
}

void Referee::clear_for_rematch() {
    match_.reset();
    has_told_record_ = false;
    for (int seat = seats() - 1; seat >= 0; --seat) {
        Player& player = table_.players[seat];
        if (player.presence == Player::Presence::here) {
            player = {.name = player.name, .kind = player.kind, .wins = player.wins};
        } else {
            table_.players.erase(table_.players.begin() + seat);
            seat_states_.erase(seat_states_.begin() + seat);
        }
    }
    table_.phase = Phase::waiting;
    table_.match = 0;
    table_.is_decided = false;
    table_.winner.reset();
    answer_by_.reset();
    if (const std::optional<Terms> terms = std::exchange(table_.next_terms, std::nullopt)) {
        adopt(*terms);
    }
}

/// The seats stay as many as they were, as far as the game has room.
void Referee::change_terms(Terms terms, Instant now) {
    terms.seats = std::min(table_.terms.seats, rules_of(terms.mode).most_seats);
    terms.has_countdown = table_.terms.has_countdown;
    if (config_.board) {
        terms.level = table_.terms.level;
        terms.dealing = table_.terms.dealing;
    }
    table_.phase == Phase::waiting ? adopt(terms) : void(table_.next_terms = terms);
    tell_news(now);
}

/// Switches to new terms. A change of level removes the ghosts, whose pace suits only one level.
void Referee::adopt(const Terms& terms) {
    if (terms == table_.terms || seats() > terms.seats) {
        return;
    }
    for (int seat = seats() - 1; seat >= 0; --seat) {
        if (table_.players[seat].kind == Player::Kind::ghost && terms.level != table_.terms.level) {
            table_.players.erase(table_.players.begin() + seat);
            seat_states_.erase(seat_states_.begin() + seat);
        }
    }
    dealt_terms_ = dealt_terms_.value_or(table_.terms);
    table_.terms = terms;
    next_deal_.reset();
    dealing_.reset();
}

/// A host cannot be left out, so the others keep their seats until the host wants to go on.
void Referee::unseat_the_silent(Instant now) {
    answer_by_.reset();
    const bool is_wanted =
        config_.closes_with_host
            ? table_.players[0].wants_rematch
            : std::ranges::any_of(table_.players, [](const Player& player) {
                  return player.wants_rematch && player.presence == Player::Presence::here;
              });
    for (int seat = seats() - 1; seat >= 0 && is_wanted; --seat) {
        if (const Player& player = table_.players[seat];
            player.kind == Player::Kind::person && player.presence != Player::Presence::gone &&
            !player.wants_rematch) {
            const std::optional<ConnectionId> id = seat_states_[seat].connection;
            match_->stop(seat, clock(now));
            end_if_finished(now);
            vacate(seat, now);
            if (id) {
                outgoing_.push_back({*id, Refusal::full});
            }
        }
    }
    tell_table(now);
}

} // namespace mines::together
