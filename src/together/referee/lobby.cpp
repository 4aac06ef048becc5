#include "lobby.hpp"

#include "dealing.hpp"
#include "mines/core/fault.hpp"
#include "referee.hpp"

namespace mines::together {

Lobby::Lobby(LobbyConfig config) : config_(std::move(config)) {}

Lobby::~Lobby() = default;

/// When the lobby is full, whoever has been silent longest makes way. Otherwise idle connections
/// could keep a friend out.
ConnectionId Lobby::connect(std::string address, Instant now) {
    tick(now);
    Connection& fresh = connections_[++last_id_] = {std::move(address), now};
    fresh.rate.spend(now, most_lines_at_once - lines_in_a_burst); // It has saved nothing up yet.
    if (std::ssize(connections_) > config_.most_connections) {
        const auto oldest = std::ranges::find_if(
            connections_, [](const auto& connection) { return connection.second.table.empty(); });
        close_connection(oldest->first, Refusal::busy, now);
    }
    return last_id_;
}

void Lobby::receive(ConnectionId id, std::string_view bytes, Instant now) {
    tick(now);
    if (const auto connection = connections_.find(id); connection != connections_.end()) {
        connection->second.lines.add(bytes);
        read_lines(id, now);
    }
}

void Lobby::disconnect(ConnectionId id, Instant now) {
    tick(now);
    if (const auto connection = connections_.find(id);
        connection != connections_.end() && connection->second.is_host) {
        close_table(std::string(connection->second.table), id, now);
    }
    close_connection(id, std::nullopt, now);
    send_outgoing(now);
}

void Lobby::resume(const Completion& completion, Instant now) {
    tick(now);
    completion(now);
    send_outgoing(now);
}

void Lobby::read_lines(ConnectionId id, Instant now) {
    for (auto found = connections_.find(id); found != connections_.end();
         found = connections_.find(id)) {
        Connection& connection = found->second;
        if (connection.awaits_board) {
            if (connection.lines.bytes_waiting() > lines_in_a_burst * longest_client_line) {
                close_connection(id, Refusal::too_fast, now);
            }
            return;
        }
        const std::optional<std::string> line = connection.lines.next();
        if (!line && !connection.lines.is_too_long()) {
            return;
        }
        if (!line || connection.rate.next() > now) {
            close_connection(id, line ? Refusal::too_fast : Refusal::too_long, now);
        } else {
            connection.rate.spend(now);
            try {
                if (!is_heartbeat(*line)) {
                    take(id, connection, read_client_message(*line), now);
                }
            } catch (const Fault&) {
                close_connection(id, Refusal::bad_message, now);
            }
        }
        send_outgoing(now);
    }
}

void Lobby::take(ConnectionId id, Connection& connection, const ClientMessage& request,
                 Instant now) {
    const bool leaves = request == ClientMessage(TableCommand::leave);
    if (connection.table.empty() && !leaves) {
        require_valid(!connection.hello && std::holds_alternative<Hello>(request));
        connection.hello = std::get<Hello>(request);
        greet(id, connection, now);
    } else if (leaves && connection.is_host) {
        close_table(std::string(connection.table), id, now);
    } else {
        if (!connection.table.empty()) {
            tables_.at(connection.table)->take(id, request, now);
        }
        if (leaves) {
            send_outgoing(now);
            close_connection(id, std::nullopt, now);
        }
    }
}

Instant Lobby::next_try(const Connection& connection) const {
    const auto tries = wrong_codes_.find(connection.address);
    return tries == wrong_codes_.end() ? Instant::min() : tries->second.next();
}

/// After too many wrong codes from its address, a hello waits its turn before its code is looked
/// at. A right one must wait too, or the delay itself would tell them apart.
void Lobby::greet(ConnectionId id, Connection& connection, Instant now) {
    const auto table = tables_.find(connection.hello->code);
    const bool returns =
        table != tables_.end() && table->second->knows_ticket(connection.hello->ticket);
    if (connection.hello->version == protocol_version && !returns && next_try(connection) > now) {
        return;
    }
    Hello hello = *std::exchange(connection.hello, std::nullopt);
    if (hello.version != protocol_version) {
        close_connection(id, Refusal::version, now);
    } else if (hello.opens) {
        deal_for(id, connection, std::move(hello), now);
    } else if (table != tables_.end()) {
        admit(id, hello, now);
    } else {
        refuse(id, Refusal::wrong_code, now);
    }
}

std::optional<Instant> Lobby::turn_of(ConnectionId id) const {
    const auto found = connections_.find(id);
    return found == connections_.end() ? std::nullopt : std::optional(next_try(found->second));
}

void Lobby::refuse(ConnectionId id, Refusal why, Instant now) {
    if (const auto found = connections_.find(id); why == Refusal::wrong_code &&
                                                  found != connections_.end() &&
                                                  !found->second.address.empty()) {
        std::erase_if(wrong_codes_, [&](const auto& tries) { return tries.second.is_full(now); });
        wrong_codes_.try_emplace(found->second.address, time_a_wrong_code, wrong_codes_in_a_burst)
            .first->second.spend(now);
    }
    close_connection(id, why, now);
}

void Lobby::admit(ConnectionId id, const Hello& hello, Instant now) {
    if (const std::optional<Refusal> refusal = tables_.at(hello.code)->admit(id, hello, now)) {
        close_connection(id, refusal, now);
    } else {
        connections_.at(id).table = hello.code;
    }
}

void Lobby::deal_for(ConnectionId id, Connection& connection, Hello hello, Instant now) {
    const Terms terms = *hello.opens;
    if (!connection.address.empty() || hello.watches ||
        (config_.board && (config_.board->rules.level != terms.level || is_grade(terms.dealing)))) {
        close_connection(id, Refusal::bad_message, now);
        return;
    }
    connection.awaits_board = true;
    deal_aside(config_, terms, now,
               [this, id, hello = std::move(hello)](std::optional<Deal> deal, Instant dealt_at) {
                   if (connections_.contains(id)) {
                       open_table(id, hello, std::move(deal), dealt_at);
                   }
               });
}

void Lobby::open_table(ConnectionId id, Hello hello, std::optional<Deal> deal, Instant now) {
    constexpr int code_length = 26; // It is a key too, so it has 128 bits.
    if (!deal ||
        std::ssize(tables_) >= config_.most_connections) { // Some may only be keeping seats.
        close_connection(id, deal ? Refusal::busy : Refusal::no_board, now);
        return;
    }
    do {
        hello.code = random_token(config_.entropy, code_length);
    } while (tables_.contains(hello.code));
    tables_[hello.code] =
        std::make_unique<Referee>(hello.code, *hello.opens, std::move(*deal), config_, outgoing_);
    connections_.at(id).is_host = config_.closes_with_host;
    connections_.at(id).awaits_board = false;
    admit(id, hello, now);
    read_lines(id, now);
}

void Lobby::close_connection(ConnectionId id, std::optional<Refusal> why, Instant now) {
    if (const auto connection = connections_.extract(id)) {
        bytes_out_.push_back({id, why ? encode(ServerMessage(*why)) : "", true});
        if (const auto table = tables_.find(connection.mapped().table); table != tables_.end()) {
            table->second->drop(id, now);
            ++edition_;
        }
    }
}

void Lobby::close_table(const std::string& code, std::optional<ConnectionId> host, Instant now) {
    tables_.at(code)->close(host, now);
    for (const auto& [id, connection] : connections_) {
        if (connection.table == code) {
            outgoing_.push_back({id, Refusal::closed});
        }
    }
    tables_.erase(code);
    ++edition_;
}

/// Sends the referees' messages, and clears away the tables that nobody sits at.
void Lobby::send_outgoing(Instant now) {
    do {
        for (const Outgoing& outgoing : std::exchange(outgoing_, {})) {
            edition_ += std::holds_alternative<Table>(outgoing.message) ? 1 : 0;
            if (const auto* const refusal = std::get_if<Refusal>(&outgoing.message)) {
                close_connection(outgoing.to, *refusal, now);
            } else if (connections_.contains(outgoing.to)) {
                bytes_out_.push_back({outgoing.to, encode(outgoing.message)});
            }
        }
        for (auto table = tables_.begin(); table != tables_.end();) {
            if (const auto& [code, referee] = *table++; referee->is_empty()) {
                close_table(std::string(code), std::nullopt, now);
            }
        }
    } while (!outgoing_.empty());
}

void Lobby::tick(Instant now) {
    if (const std::optional<Instant> due = wake_at(); !due || *due > now) {
        return;
    }
    for (const auto& table : tables_) {
        table.second->tick(now);
    }
    send_outgoing(now);
    std::vector<ConnectionId> newcomers;
    for (const auto& [id, connection] : connections_) {
        if (connection.table.empty() && !connection.awaits_board) {
            newcomers.push_back(id);
        }
    }
    for (const ConnectionId id : newcomers) {
        if (Connection& connection = connections_.at(id);
            now >= connection.came_at + time_for_hello) {
            close_connection(id, connection.hello ? Refusal::too_many_tries : Refusal::bad_message,
                             now);
        } else if (connection.hello) {
            greet(id, connection, now);
        }
        send_outgoing(now);
    }
}

std::optional<Instant> Lobby::wake_at() const {
    std::optional<Instant> next;
    for (const auto& table : tables_) {
        next = sooner(next, table.second->wake_at());
    }
    for (const auto& [id, connection] : connections_) {
        if (connection.table.empty() && !connection.awaits_board) {
            next = sooner(next, std::min(connection.came_at + time_for_hello,
                                         connection.hello ? next_try(connection) : Instant::max()));
        }
    }
    return next;
}

std::vector<Table> Lobby::tables() const {
    std::vector<Table> all(tables_.size());
    std::ranges::transform(tables_, all.begin(),
                           [](const auto& table) { return table.second->table(); });
    return all;
}

} // namespace mines::together
