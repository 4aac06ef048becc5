#pragma once

#include "match/wire/limits.hpp"

#include <asio/generic/stream_protocol.hpp>
#include <asio/steady_timer.hpp>

#include <functional>

namespace mines::net {

using Protocol = asio::generic::stream_protocol; ///< TCP or a local socket.

[[nodiscard]] inline Instant now() {
    return std::chrono::steady_clock::now();
}

/// One end of a connection. It never blocks, sends the heartbeat, and gives up on a peer that is
/// silent or does not read. It belongs to its socket's thread.
class Channel : public std::enable_shared_from_this<Channel> {
public:
    struct Listener {
        std::function<void(std::string_view)> received;
        std::function<void()> ended; ///< Never from within a call to the channel.
    };

    Channel(Protocol::socket socket, Listener listener);

    void start();
    void send(std::string_view bytes);
    /// Once what has been sent is on its way. The listener hears no more.
    void close();

private:
    void read();
    void write();
    void beat();
    void end();

    Protocol::socket socket_;
    asio::steady_timer timer_;
    Listener listener_;
    std::array<char, 4096> received_{};
    std::string writing_;
    std::string waiting_;
    Instant heard_at_ = now();
    bool is_closing_ = false;
    std::size_t discarded_ = 0;
};

} // namespace mines::net
