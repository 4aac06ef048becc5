#include "server.hpp"

#include <asio/post.hpp>

#include <cstring>
#include <random>

namespace mines::sockets {

together::LobbyConfig config_with_entropy() {
    return {.entropy = [source = std::make_shared<std::random_device>()] {
        return std::uniform_int_distribution<std::uint64_t>()(*source);
    }};
}

std::optional<asio::ip::tcp::endpoint> as_tcp(const Protocol::endpoint& place) {
    const int family = place.protocol().family();
    if (family != asio::ip::tcp::v4().family() && family != asio::ip::tcp::v6().family()) {
        return std::nullopt;
    }
    asio::ip::tcp::endpoint tcp;
    std::memcpy(tcp.data(), place.data(), std::min(place.size(), tcp.capacity()));
    return tcp;
}

bool is_loopback(const asio::ip::address& address) {
    return address.is_v6() && address.to_v6().is_v4_mapped()
               ? make_address_v4(asio::ip::v4_mapped, address.to_v6()).is_loopback()
               : address.is_loopback();
}

Server::Server(asio::io_context& io, together::LobbyConfig config)
    : lobby_(with_threads(std::move(config))), acceptor_(io), accept_retry_(io), alarm_(io) {}

together::LobbyConfig Server::with_threads(together::LobbyConfig config) {
    config.run_aside = [this](together::SlowWork work, Instant) {
        asio::post(slow_work_, [this, job = std::move(work), home = alarm_.get_executor()] {
            asio::post(home, [this, completion = job()] {
                lobby_.resume(completion, now());
                deliver();
            });
        });
    };
    return config;
}

void Server::listen(const Protocol::endpoint& place) {
    acceptor_.open(place.protocol());
#ifndef _WIN32 // There it would let two programs have one port.
    acceptor_.set_option(asio::socket_base::reuse_address(true));
#endif
    acceptor_.bind(place);
    acceptor_.listen();
    accept();
}

void Server::accept() {
    acceptor_.async_accept([this](asio::error_code error, Protocol::socket socket) {
        if (!acceptor_.is_open()) {
            return;
        }
        if (error) { // Such as for want of descriptors, which trying at once would not mend.
            accept_retry_.expires_after(Millis(100));
            accept_retry_.async_wait([this](asio::error_code) { accept(); });
        } else {
            admit(std::move(socket));
            accept();
        }
    });
}

void Server::admit(Protocol::socket socket) {
    asio::error_code gone;
    const Protocol::endpoint peer = socket.remote_endpoint(gone);
    if (gone) {
        return;
    }
    const std::optional<asio::ip::tcp::endpoint> tcp = as_tcp(peer);
    const together::ConnectionId id = lobby_.connect(tcp ? tcp->address().to_string() : "", now());
    const auto channel = std::make_shared<Channel>(
        std::move(socket),
        Channel::Listener{[this, id](std::string_view bytes) { receive(id, bytes); },
                          [this, id] { detach(id); }});
    outlets_[id] = [channel](std::string_view bytes, bool is_last) {
        channel->send(bytes);
        if (is_last) {
            channel->close();
        }
    };
    if (!tcp) {
        channel->start();
    } else {
        channel->peek([this, id, channel, is_near = is_loopback(tcp->address())](char first) {
            if (first == tls_handshake) {
                shake_hands(id, channel);
                return;
            }
            channel->start();
            if (!is_near) { // An older game takes this for a version that it cannot play with.
                lobby_.refuse(id, together::Refusal::version, now());
                deliver();
            }
        });
    }
    deliver();
}

/// A handshake tries a code, so it waits for its address's turn as a hello does.
void Server::shake_hands(together::ConnectionId id, const std::shared_ptr<Channel>& channel) {
    const std::optional<Instant> turn = lobby_.turn_of(id);
    const std::vector<Table> tables = lobby_.tables();
    if (turn && *turn > now()) {
        const auto wait = std::make_shared<asio::steady_timer>(alarm_.get_executor(), *turn);
        wait->async_wait([this, id, channel, wait](asio::error_code) { shake_hands(id, channel); });
    } else if (turn && !tables.empty()) { // A lobby that listens over TCP has only its host's.
        channel->start(Tls::Side::host, tables.front().code, [this, id](Mismatch mismatch) {
            lobby_.refuse(id,
                          mismatch == Mismatch::wrong_code ? together::Refusal::wrong_code
                                                           : together::Refusal::bad_message,
                          now());
            deliver();
        });
    }
}

together::ConnectionId Server::attach(Outlet outlet) {
    const together::ConnectionId id = lobby_.connect("", now());
    outlets_[id] = std::move(outlet);
    deliver();
    return id;
}

void Server::receive(together::ConnectionId id, std::string_view bytes) {
    lobby_.receive(id, bytes, now());
    deliver();
}

void Server::detach(together::ConnectionId id) {
    lobby_.disconnect(id, now());
    deliver();
}

void Server::close() {
    asio::error_code ignored;
    acceptor_.close(ignored);
    alarm_.cancel();
    for (const auto& outlet : std::exchange(outlets_, {})) {
        outlet.second("", true);
    }
}

/// What one move brings goes out in one write, so that a client draws it in one frame.
void Server::deliver() {
    std::map<together::ConnectionId, together::OutgoingBytes> bundles;
    for (const together::OutgoingBytes& bytes_out : lobby_.take_bytes()) {
        bundles[bytes_out.to].bytes += bytes_out.bytes;
        bundles[bytes_out.to].is_last |= bytes_out.is_last;
    }
    for (const auto& [id, bundle] : bundles) {
        if (const auto outlet = outlets_.find(id); outlet != outlets_.end()) {
            outlet->second(bundle.bytes, bundle.is_last);
            if (bundle.is_last) {
                outlets_.erase(outlet);
            }
        }
    }
    if (const std::optional<Instant> due = lobby_.wake_at(); due && due != alarm_at_) {
        alarm_at_ = due;
        alarm_.expires_at(*due);
        alarm_.async_wait([this](asio::error_code cancelled) {
            if (!cancelled) {
                alarm_at_.reset();
                lobby_.tick(now());
                deliver();
            }
        });
    }
    changed();
}

} // namespace mines::sockets
