#pragma once

#include "support/pictures.hpp"
#include "together/client/client.hpp"
#include "together/referee/lobby.hpp"
#include "together/wire/address.hpp"

#include <list>

namespace mines::test {

/// A lobby and the links to it, in memory, with a clock that the test moves.
class Network final : public together::Connector {
public:
    /// One direction of a link. Bytes keep their order, whatever their delays.
    using Lane = std::deque<std::pair<Instant, std::string>>;

    struct Wire {
        together::ConnectionId id = 0;
        Lane up;
        Lane down;
        bool is_closed = false; ///< By the lobby, or by the test.
        bool is_dropped = false;
        std::string heard; ///< All that the lobby has sent on it.
    };

    explicit Network(together::LobbyConfig config = {}, Seed seed = 1)
        : lobby(seeded(std::move(config), seed)) {}

    [[nodiscard]] bool has_nearby() const override { return true; }
    std::vector<mines::Table> nearby_tables() override { return lobby.tables(); }
    together::Route nearby() override { return {dial_from("")}; }
    together::Route alone() override { return nearby(); }
    together::Route host(const std::string& address,
                         const std::optional<Recording>& /*board*/) override {
        return {dial_from(""), together::Address{address, 7}.text(), true};
    }
    together::Route remote(const together::Invitation& invitation) override {
        return {dial_from("friend"), invitation.address};
    }

    /// Delivers what is due to the lobby, and sets its answers on their way.
    void carry() {
        lobby.tick(now);
        for (const std::shared_ptr<Wire>& wire : wires) {
            for (; !wire->up.empty() && wire->up.front().first <= now; wire->up.pop_front()) {
                overhear(*wire, wire->up.front().second);
                lobby.receive(wire->id, wire->up.front().second, now);
            }
            if (wire->up.empty() && std::exchange(wire->is_dropped, false)) {
                lobby.disconnect(wire->id, now);
            }
        }
        for (const together::OutgoingBytes& bytes_out : lobby.take_bytes()) {
            Wire& wire = *wires.at(bytes_out.to - 1);
            wire.heard += bytes_out.bytes;
            if (!wire.is_closed) {
                wire.down.emplace_back(now + delay(), bytes_out.bytes);
                wire.is_closed = bytes_out.is_last;
            }
        }
    }

    /// Whatever was on its way is lost.
    static void cut(Wire& wire) {
        wire.up.clear();
        wire.down.clear();
        wire.is_closed = wire.is_dropped = true;
    }

    together::Lobby lobby;
    Instant now;
    std::function<Millis()> delay = [] { return Millis{}; };
    std::function<void(const Wire&, std::string_view)> overhear = [](const Wire&,
                                                                     std::string_view) {};
    bool is_down = false;     ///< No new link gets through.
    bool shuts_links = false; ///< Such a link is then accepted first, as by a tunnel.
    std::vector<std::shared_ptr<Wire>> wires;

private:
    class End final : public together::Link {
    public:
        End(Network& network, std::shared_ptr<Wire> wire)
            : network_(network), wire_(std::move(wire)) {}
        ~End() override {
            if (!has_lingered_) { // A socket's link, too, loses what it has not yet written.
                wire_->up.clear();
            }
            wire_->is_dropped = true;
        }

        void send(std::string bytes) override {
            if (!wire_->is_closed) {
                wire_->up.emplace_back(network_.now + network_.delay(), std::move(bytes));
            }
        }

        Arrival take() override {
            Arrival arrival;
            Lane& lane = wire_->down;
            for (; !lane.empty() && lane.front().first <= network_.now; lane.pop_front()) {
                arrival.bytes += lane.front().second;
            }
            if (lane.empty() && wire_->is_closed) {
                arrival.state = wire_->heard.empty() && !network_.shuts_links ? State::unreachable
                                                                              : State::closed;
            }
            return arrival;
        }

        void linger() override {
            has_lingered_ = true;
            network_.carry();
        }

    private:
        Network& network_;
        std::shared_ptr<Wire> wire_;
        bool has_lingered_ = false;
    };

    static together::LobbyConfig seeded(together::LobbyConfig config, Seed seed) {
        config.entropy = [random = Random(seed)]() mutable { return random.next(); };
        return config;
    }

    together::Dial dial_from(const std::string& address) {
        return [this, address] {
            wires.push_back(std::make_shared<Wire>(Wire{lobby.connect(address, now)}));
            if (is_down) {
                cut(*wires.back());
            }
            return std::make_unique<End>(*this, wires.back());
        };
    }
};

/// It opens at the top left, and these reveals then clear it.
inline Rows match_rows() {
    return {"....*", ".....", "*....", "..*.."};
}
inline constexpr std::string_view match_win = "r 4 1; r 4 2; r 4 5";
inline constexpr Level match_level{{5, 4}, 3};

inline together::LobbyConfig match_config() {
    return {.board = recording_from(match_rows())};
}

/// Clients at one table of a Network.
struct Party {
    explicit Party(together::LobbyConfig config = {}, Seed seed = 1)
        : network(std::move(config), seed) {}

    together::Client& open(Terms terms, std::vector<Rival> rivals = {}) {
        terms.has_countdown = false;
        clients.emplace_back(network.nearby(), together::Hello{.name = "ada", .opens = terms},
                             std::move(rivals), network.now);
        settle();
        return clients.back();
    }

    together::Client& join(together::Hello hello) {
        hello.code = hello.code.empty() ? clients.front().hello().code : hello.code;
        clients.emplace_back(network.remote({"host:7"}), std::move(hello), std::vector<Rival>(),
                             network.now);
        settle();
        return clients.back();
    }

    void play(together::Client& client, std::string_view script) {
        for (const Move move : moves_from(script)) {
            client.play(move, network.now);
            settle();
        }
    }

    void step() {
        network.carry();
        for (together::Client& client : clients) {
            client.catch_up(network.now);
        }
    }

    /// Without any time passing.
    void settle() {
        for (int round = 0; round < 3; ++round) {
            step();
        }
    }

    void pass(Millis time) {
        network.now += time;
        settle();
    }

    [[nodiscard]] mines::Table table() const { return network.lobby.tables().at(0); }

    Network network;
    std::list<together::Client> clients;
};

} // namespace mines::test
