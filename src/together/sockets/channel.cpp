#include "channel.hpp"

#include <asio/ip/tcp.hpp>
#include <asio/post.hpp>

namespace mines::sockets {

Channel::Channel(Protocol::socket socket, Listener listener)
    : socket_(std::move(socket)), timer_(socket_.get_executor()), listener_(std::move(listener)) {
    asio::error_code not_tcp;
    socket_.set_option(asio::ip::tcp::no_delay(true), not_tcp);
}

void Channel::peek(std::function<void(char)> seen) {
    is_peeking_ = true;
    socket_.async_receive(asio::buffer(received_, 1), Protocol::socket::message_peek,
                          [this, self = shared_from_this(),
                           tell = std::move(seen)](asio::error_code error, std::size_t) {
                              if (std::exchange(is_peeking_, false)) {
                                  error ? end() : tell(received_[0]);
                              }
                          });
}

void Channel::start() {
    has_started_ = true;
    read();
    schedule_heartbeat();
    write();
}

void Channel::start(Tls::Side side, std::string_view code, std::function<void(Mismatch)> failed) {
    using Stream = asio::ssl::stream_base;
    tls_.emplace(socket_, side, code)
        .stream.async_handshake(
            side == Tls::Side::host ? Stream::server : Stream::client,
            [this, self = shared_from_this(), fail = std::move(failed)](asio::error_code error) {
                if (!error && !is_closing_) {
                    start();
                } else if (!std::exchange(is_closing_, true)) {
                    end();
                    fail(mismatch_in(error));
                }
            });
}

void Channel::send(std::string_view bytes) {
    if (!socket_.is_open() || is_closing_) {
        return;
    }
    if (writing_.size() + waiting_.size() + bytes.size() > together::largest_backlog) {
        end();
        return;
    }
    waiting_ += bytes;
    if (writing_.empty() && has_started_) {
        write();
    }
}

/// Closing a socket that has unread bytes can destroy what was last sent on it. So it goes on
/// reading for a moment, until the peer closes too.
void Channel::close() {
    constexpr Millis patience{2000};
    // A peer that has said nothing is told why in the clear.
    if (std::exchange(is_peeking_, false)) {
        start();
    }
    is_closing_ = true;
    if (!has_started_) {
        end();
    } else if (socket_.is_open()) {
        timer_.expires_after(patience);
        timer_.async_wait([self = shared_from_this()](asio::error_code) { self->end(); });
        if (writing_.empty()) {
            write();
        }
    }
}

void Channel::read() {
    const auto take = [this, self = shared_from_this()](asio::error_code error, std::size_t count) {
        constexpr std::size_t most_discarded = 64 << 10;
        discarded_ += is_closing_ ? count : 0;
        if (error || discarded_ > most_discarded) {
            end();
            return;
        }
        heard_at_ = now();
        if (!is_closing_) {
            listener_.received({received_.data(), count});
        }
        read();
    };
    tls_ ? tls_->stream.async_read_some(asio::buffer(received_), take)
         : socket_.async_read_some(asio::buffer(received_), take);
}

void Channel::write() {
    writing_ += std::exchange(waiting_, {});
    if (writing_.empty()) {
        if (is_closing_ && tls_) {
            tls_->stream.async_shutdown([self = shared_from_this()](asio::error_code) {});
        } else if (asio::error_code gone; is_closing_) {
            socket_.shutdown(Protocol::socket::shutdown_send, gone);
        }
        return;
    }
    const auto go_on = [this, self = shared_from_this()](asio::error_code error,
                                                         std::size_t count) {
        // After a failure it is left to `read` to end, since the peer's last words may be
        // unread.
        if (!error) {
            writing_.erase(0, count);
            write();
        }
    };
    tls_ ? tls_->stream.async_write_some(asio::buffer(writing_), go_on)
         : socket_.async_write_some(asio::buffer(writing_), go_on);
}

void Channel::schedule_heartbeat() {
    timer_.expires_after(together::heartbeat);
    timer_.async_wait([this, self = shared_from_this()](asio::error_code cancelled) {
        if (cancelled || is_closing_ || !socket_.is_open()) {
            return;
        }
        schedule_heartbeat();
        now() - heard_at_ >= together::longest_silence ? end() : send("\n");
    });
}

void Channel::end() {
    if (socket_.is_open()) {
        asio::error_code ignored;
        socket_.close(ignored);
        timer_.cancel();
        asio::post(socket_.get_executor(), [self = shared_from_this()] {
            if (!self->is_closing_) {
                self->listener_.ended();
            }
        });
    }
}

} // namespace mines::sockets
