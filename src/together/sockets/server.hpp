#pragma once

#include "channel.hpp"
#include "together/referee/lobby.hpp"

#include <asio/basic_socket_acceptor.hpp>
#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/thread_pool.hpp>

namespace mines::sockets {

/// Makes a config that draws on the system's entropy. A solo game's clock seed could be guessed.
[[nodiscard]] together::LobbyConfig config_with_entropy();

/// Carries bytes between a lobby and its connections, and wakes it when it asks. It belongs to the
/// thread that runs `io`.
class Server {
public:
    /// Takes a connection's bytes, and whether they are its last.
    using Outlet = std::function<void(std::string_view, bool)>;

    Server(asio::io_context& io, together::LobbyConfig config);

    /// Throws asio::system_error.
    void listen(const Protocol::endpoint& place);
    /// Takes nobody new, and closes every connection.
    void close();

    /// A client in this program uses `attach`, `receive` and `detach` in place of a socket.
    [[nodiscard]] together::ConnectionId attach(Outlet outlet);
    void receive(together::ConnectionId id, std::string_view bytes);
    void detach(together::ConnectionId id);

    [[nodiscard]] const together::Lobby& lobby() const { return lobby_; }
    /// Called after anything has happened in the lobby.
    std::function<void()> changed = [] {};

private:
    [[nodiscard]] together::LobbyConfig with_threads(together::LobbyConfig config);
    void accept();
    void admit(Protocol::socket socket);
    void shake_hands(together::ConnectionId id, const std::shared_ptr<Channel>& channel);
    void deliver();

    together::Lobby lobby_;
    asio::basic_socket_acceptor<Protocol> acceptor_;
    asio::steady_timer accept_retry_;
    asio::steady_timer alarm_;
    std::optional<Instant> alarm_at_;
    std::map<together::ConnectionId, Outlet> outlets_;
    // There are more threads than cores, so that a few long deals do not hold up quick work.
    asio::thread_pool slow_work_{16};
};

[[nodiscard]] bool is_loopback(const asio::ip::address& address);
/// Returns the TCP form of an endpoint, or nothing for a local socket.
[[nodiscard]] std::optional<asio::ip::tcp::endpoint> as_tcp(const Protocol::endpoint& place);

} // namespace mines::sockets
