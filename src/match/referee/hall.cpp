#include "mines/match/internal/hall.hpp"

#include "dealing.hpp"
#include "mines/core/fault.hpp"
#include "referee.hpp"

namespace mines::match {

Hall::Hall(House house) : house_(std::move(house)) {}

Hall::~Hall() = default;

/// When the hall is full, whoever has been silent longest makes way. Otherwise idle connections
/// could keep a friend out.
ConnectionId Hall::connect(std::string address, Instant now) {
    tick(now);
    guests_.emplace(++last_id_, Guest{std::move(address), now});
    if (std::ssize(guests_) > house_.most_connections) {
        const auto oldest = std::ranges::find_if(
            guests_, [](const auto& guest) { return guest.second.table.empty(); });
        part_with(oldest->first, Refusal::busy, now);
    }
    return last_id_;
}

void Hall::receive(ConnectionId id, std::string_view bytes, Instant now) {
    tick(now);
    if (const auto guest = guests_.find(id); guest != guests_.end()) {
        guest->second.lines.add(bytes);
        read_lines(id, now);
    }
}

void Hall::disconnect(ConnectionId id, Instant now) {
    tick(now);
    if (const auto guest = guests_.find(id); guest != guests_.end() && guest->second.is_host) {
        close_table(std::string(guest->second.table), id, now);
    }
    part_with(id, std::nullopt, now);
    post(now);
}

void Hall::resume(const Sequel& sequel, Instant now) {
    tick(now);
    sequel(now);
    post(now);
}

void Hall::read_lines(ConnectionId id, Instant now) {
    for (auto found = guests_.find(id); found != guests_.end(); found = guests_.find(id)) {
        Guest& guest = found->second;
        if (guest.awaits_board) {
            if (guest.lines.bytes_waiting() > lines_in_hand * longest_request) {
                part_with(id, Refusal::too_fast, now);
            }
            return;
        }
        const std::optional<std::string> line = guest.lines.next();
        if (!line && !guest.lines.is_too_long()) {
            return;
        }
        if (!line || guest.rate.next() > now) {
            part_with(id, line ? Refusal::too_fast : Refusal::too_long, now);
        } else {
            guest.rate.spend(now);
            try {
                if (!is_heartbeat(*line)) {
                    take(id, guest, read_request(*line), now);
                }
            } catch (const Fault&) {
                part_with(id, Refusal::bad_message, now);
            }
        }
        post(now);
    }
}

void Hall::take(ConnectionId id, Guest& guest, const Request& request, Instant now) {
    const bool leaves = request == Request(Wish::leave);
    if (guest.table.empty() && !leaves) {
        insist(!guest.hello && std::holds_alternative<Hello>(request));
        guest.hello = std::get<Hello>(request);
        greet(id, guest, now);
    } else if (leaves && guest.is_host) {
        close_table(std::string(guest.table), id, now);
    } else {
        if (!guest.table.empty()) {
            tables_.at(guest.table)->take(id, request, now);
        }
        if (leaves) {
            post(now);
            part_with(id, std::nullopt, now);
        }
    }
}

Instant Hall::next_try(const Guest& guest) const {
    const auto tries = wrong_codes_.find(guest.address);
    return tries == wrong_codes_.end() ? Instant::min() : tries->second.next();
}

/// After too many wrong codes from its address, a hello waits its turn before its code is looked
/// at. A right one must wait too, or the delay itself would tell them apart.
void Hall::greet(ConnectionId id, Guest& guest, Instant now) {
    const auto table = tables_.find(guest.hello->code);
    const bool returns = table != tables_.end() && table->second->knows_ticket(guest.hello->ticket);
    if (guest.hello->version == protocol_version && !returns && next_try(guest) > now) {
        return;
    }
    Hello hello = *std::exchange(guest.hello, std::nullopt);
    if (hello.version != protocol_version) {
        part_with(id, Refusal::version, now);
    } else if (hello.opens) {
        deal_for(id, guest, std::move(hello), now);
    } else if (table != tables_.end()) {
        admit(id, hello, now);
    } else {
        std::erase_if(wrong_codes_, [&](const auto& tries) { return tries.second.is_rested(now); });
        if (!guest.address.empty()) {
            wrong_codes_.try_emplace(guest.address, time_a_wrong_code, wrong_codes_in_hand)
                .first->second.spend(now);
        }
        part_with(id, Refusal::wrong_code, now);
    }
}

void Hall::admit(ConnectionId id, const Hello& hello, Instant now) {
    if (const std::optional<Refusal> refusal = tables_.at(hello.code)->admit(id, hello, now)) {
        part_with(id, refusal, now);
    } else {
        guests_.at(id).table = hello.code;
    }
}

void Hall::deal_for(ConnectionId id, Guest& guest, Hello hello, Instant now) {
    const Level level = hello.opens->level;
    if (!guest.address.empty() || hello.watches ||
        (house_.board && house_.board->rules.level != level)) {
        part_with(id, Refusal::bad_message, now);
        return;
    }
    guest.awaits_board = true;
    deal_aside(house_, level, now,
               [this, id, hello = std::move(hello)](std::optional<Deal> deal, Instant dealt_at) {
                   if (guests_.contains(id)) {
                       open_table(id, hello, std::move(deal), dealt_at);
                   }
               });
}

void Hall::open_table(ConnectionId id, Hello hello, std::optional<Deal> deal, Instant now) {
    constexpr int code_length = 8;
    if (!deal ||
        std::ssize(tables_) >= house_.most_connections) { // Some may only be keeping seats.
        part_with(id, deal ? Refusal::busy : Refusal::no_board, now);
        return;
    }
    do {
        hello.code = random_token(house_.entropy, code_length);
    } while (tables_.contains(hello.code));
    tables_[hello.code] =
        std::make_unique<Referee>(hello.code, *hello.opens, std::move(*deal), house_, mail_);
    guests_.at(id).is_host = house_.closes_with_host;
    guests_.at(id).awaits_board = false;
    admit(id, hello, now);
    read_lines(id, now);
}

void Hall::part_with(ConnectionId id, std::optional<Refusal> why, Instant now) {
    if (const auto guest = guests_.extract(id)) {
        parcels_.push_back({id, why ? encode(News(*why)) : "", true});
        if (const auto table = tables_.find(guest.mapped().table); table != tables_.end()) {
            table->second->drop(id, now);
            ++edition_;
        }
    }
}

void Hall::close_table(const std::string& code, std::optional<ConnectionId> host, Instant now) {
    tables_.at(code)->close(host, now);
    for (const auto& [id, guest] : guests_) {
        if (guest.table == code) {
            mail_.push_back({id, Refusal::closed});
        }
    }
    tables_.erase(code);
    ++edition_;
}

/// Sends the referees' letters, and clears away the tables that nobody sits at.
void Hall::post(Instant now) {
    do {
        for (const Letter& letter : std::exchange(mail_, {})) {
            edition_ += std::holds_alternative<Table>(letter.news) ? 1 : 0;
            if (const auto* const refusal = std::get_if<Refusal>(&letter.news)) {
                part_with(letter.to, *refusal, now);
            } else if (guests_.contains(letter.to)) {
                parcels_.push_back({letter.to, encode(letter.news)});
            }
        }
        for (auto table = tables_.begin(); table != tables_.end();) {
            if (const auto& [code, referee] = *table++; referee->is_empty()) {
                close_table(std::string(code), std::nullopt, now);
            }
        }
    } while (!mail_.empty());
}

void Hall::tick(Instant now) {
    if (const std::optional<Instant> due = wake_at(); !due || *due > now) {
        return;
    }
    for (const auto& table : tables_) {
        table.second->tick(now);
    }
    post(now);
    std::vector<ConnectionId> newcomers;
    for (const auto& [id, guest] : guests_) {
        if (guest.table.empty() && !guest.awaits_board) {
            newcomers.push_back(id);
        }
    }
    for (const ConnectionId id : newcomers) {
        if (Guest& guest = guests_.at(id); now >= guest.came_at + time_for_hello) {
            part_with(id, guest.hello ? Refusal::too_many_tries : Refusal::bad_message, now);
        } else if (guest.hello) {
            greet(id, guest, now);
        }
        post(now);
    }
}

std::optional<Instant> Hall::wake_at() const {
    std::optional<Instant> next;
    for (const auto& table : tables_) {
        next = sooner(next, table.second->wake_at());
    }
    for (const auto& [id, guest] : guests_) {
        if (guest.table.empty() && !guest.awaits_board) {
            next = sooner(next, std::min(guest.came_at + time_for_hello,
                                         guest.hello ? next_try(guest) : Instant::max()));
        }
    }
    return next;
}

std::vector<Table> Hall::tables() const {
    std::vector<Table> all(tables_.size());
    std::ranges::transform(tables_, all.begin(),
                           [](const auto& table) { return table.second->table(); });
    return all;
}

} // namespace mines::match
