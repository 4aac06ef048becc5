#pragma once

#include "tls.hpp"
#include "together/wire/limits.hpp"

#include <asio/steady_timer.hpp>

#include <functional>
#include <optional>

namespace mines::sockets {

[[nodiscard]] inline Instant now() {
    return std::chrono::steady_clock::now();
}

/// One end of a connection. It never blocks, sends the heartbeat, and gives up on a peer that is
/// silent or does not read. It belongs to its socket's thread.
class Channel : public std::enable_shared_from_this<Channel> {
public:
    struct Listener {
        std::function<void(std::string_view)> received;
        std::function<void()> ended; ///< Never called from inside a call to the channel.
    };

    Channel(Protocol::socket socket, Listener listener);

    /// Before `start`, passes the peer's first byte to `seen` without consuming it.
    void peek(std::function<void(char)> seen);
    /// Starts without encryption.
    void start();
    /// Starts with a TLS handshake. If that fails, it calls `failed` and not the listener.
    void start(Tls::Side side, std::string_view code, std::function<void(Mismatch)> failed);
    /// Queues bytes to send. Any that are queued before `start` wait for it.
    void send(std::string_view bytes);
    /// Closes the channel once the queued bytes have gone. The listener is not called again.
    void close();

private:
    void read();
    void write();
    void schedule_heartbeat();
    void end();

    Protocol::socket socket_;
    std::optional<Tls> tls_;
    asio::steady_timer timer_;
    Listener listener_;
    std::array<char, 4096> received_{};
    std::string writing_;
    std::string waiting_;
    Instant heard_at_ = now();
    bool is_peeking_ = false;
    bool has_started_ = false;
    bool is_closing_ = false;
    std::size_t discarded_ = 0;
};

} // namespace mines::sockets
