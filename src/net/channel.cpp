#include "channel.hpp"

#include <asio/ip/tcp.hpp>
#include <asio/post.hpp>

namespace mines::net {

Channel::Channel(Protocol::socket socket, Listener listener)
    : socket_(std::move(socket)), timer_(socket_.get_executor()), listener_(std::move(listener)) {
    asio::error_code not_tcp;
    socket_.set_option(asio::ip::tcp::no_delay(true), not_tcp);
}

void Channel::start() {
    read();
    beat();
}

void Channel::send(std::string_view bytes) {
    if (!socket_.is_open() || is_closing_) {
        return;
    }
    if (writing_.size() + waiting_.size() + bytes.size() > match::largest_backlog) {
        end();
        return;
    }
    waiting_ += bytes;
    if (writing_.empty()) {
        write();
    }
}

/// Closing a socket that has unread bytes can destroy what was last sent on it. So it goes on
/// reading for a moment, until the peer closes too.
void Channel::close() {
    constexpr Millis patience{2000};
    is_closing_ = true;
    if (socket_.is_open()) {
        timer_.expires_after(patience);
        timer_.async_wait([self = shared_from_this()](asio::error_code) { self->end(); });
        if (writing_.empty()) {
            write();
        }
    }
}

void Channel::read() {
    socket_.async_read_some(
        asio::buffer(received_),
        [this, self = shared_from_this()](asio::error_code error, std::size_t count) {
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
        });
}

void Channel::write() {
    writing_ += std::exchange(waiting_, {});
    if (writing_.empty()) {
        if (asio::error_code gone; is_closing_) {
            socket_.shutdown(Protocol::socket::shutdown_send, gone);
        }
        return;
    }
    socket_.async_write_some(
        asio::buffer(writing_),
        [this, self = shared_from_this()](asio::error_code error, std::size_t count) {
            // After a failure it is left to `read` to end, since the peer's last words may be
            // unread.
            if (!error) {
                writing_.erase(0, count);
                write();
            }
        });
}

void Channel::beat() {
    timer_.expires_after(match::heartbeat);
    timer_.async_wait([this, self = shared_from_this()](asio::error_code cancelled) {
        if (cancelled || is_closing_ || !socket_.is_open()) {
            return;
        }
        beat();
        now() - heard_at_ >= match::longest_silence ? end() : send("\n");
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

} // namespace mines::net
