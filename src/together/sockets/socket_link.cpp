#include "socket_link.hpp"

#include "channel.hpp"
#include "folder_files.hpp"
#include "platform/os/background.hpp"
#include "platform/os/processes.hpp"

#include <asio/executor_work_guard.hpp>
#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/post.hpp>

#include <deque>
#include <thread>

namespace mines::sockets {

namespace {

/// The side of a link that its thread runs.
struct Caller {
    explicit Caller(const std::function<void()>& wake) : inbox(wake) {}

    /// Tries each place in turn. One that does not answer gets only its share of the time.
    void connect(std::deque<Protocol::endpoint> places, Inbox::State if_none) {
        if (places.empty()) {
            inbox.put("", if_none);
            return;
        }
        timer.expires_after((deadline - now()) / places.size());
        timer.async_wait([this](asio::error_code cancelled) {
            if (!cancelled) {
                socket.close(cancelled);
            }
        });
        const Protocol::endpoint place = places.front();
        places.pop_front();
        socket = Protocol::socket(io);
        socket.async_connect(place, [this, places](asio::error_code error) {
            timer.cancel();
            if (!error) {
                open().start(Tls::Side::guest, code, [this](Mismatch mismatch) {
                    constexpr std::array states{Inbox::State::closed, Inbox::State::wrong_code,
                                                Inbox::State::not_tls};
                    inbox.put("", states.at(static_cast<std::size_t>(mismatch)));
                });
            } else {
                connect(places, error == asio::error::connection_refused
                                    ? Inbox::State::absent
                                    : Inbox::State::unreachable);
            }
        });
    }

    Channel& open() {
        channel = std::make_shared<Channel>(
            std::move(socket),
            Channel::Listener{[this](std::string_view bytes) { inbox.put(bytes); },
                              [this] { inbox.put("", Inbox::State::closed); }});
        channel->send(std::exchange(unsent, {}));
        return *channel;
    }

    asio::io_context io;
    asio::executor_work_guard<asio::io_context::executor_type> waiting{io.get_executor()};
    Protocol::socket socket{io};
    asio::steady_timer timer{io};
    Instant deadline = now() + together::time_for_welcome * 3 / 4; // The rest is for the handshake.
    std::string code;
    Inbox inbox;
    std::shared_ptr<Channel> channel;
    std::string unsent;
};

class SocketLink final : public together::Link {
public:
    /// `start` may block. So the thread is not waited for, and keeps all that it uses alive.
    SocketLink(std::function<void(Caller&)> start, const std::function<void()>& wake)
        : caller_(std::make_shared<Caller>(wake)) {
        os::run_in_background([caller = caller_, begin = std::move(start)] {
            begin(*caller);
            caller->io.run();
            caller->inbox.put("", State::closed);
        });
    }

    ~SocketLink() override {
        caller_->inbox.shut();
        caller_->io.stop();
    }

    void send(std::string bytes) override {
        asio::post(caller_->io, [caller = caller_.get(), sent = std::move(bytes)] {
            caller->channel ? caller->channel->send(sent) : void(caller->unsent += sent);
        });
    }

    void close() override {
        asio::post(caller_->io, [caller = caller_.get()] {
            if (caller->channel) {
                caller->channel->close();
            }
            caller->waiting.reset();
        });
    }

    Arrival take() override { return caller_->inbox.take(); }
    void linger() override { caller_->inbox.wait_for_end(); }

private:
    std::shared_ptr<Caller> caller_;
};

/// A referee that is just ending holds the folder a moment longer than its socket.
void call_folder(Caller& caller, const std::filesystem::path& folder) {
    constexpr int tries = 5;
    for (int i = 0; i < tries; ++i) {
        asio::error_code error;
        caller.socket = Protocol::socket(caller.io);
        caller.socket.connect(socket_in(*os::short_name_of(folder)), error);
        if (!error) {
            caller.open().start();
            return;
        }
        std::this_thread::sleep_for(Millis(10 * i));
        os::start_helper({"referee", "--data-dir", folder.string()});
    }
    caller.inbox.put("", Inbox::State::absent);
}

} // namespace

std::unique_ptr<together::Link> link_to_machine(const together::Address& address,
                                                const std::string& code,
                                                const std::function<void()>& wake) {
    return std::make_unique<SocketLink>(
        [address, code](Caller& caller) {
            caller.code = code;
            asio::error_code unknown;
            std::deque<Protocol::endpoint> places;
            for (const auto& place : asio::ip::tcp::resolver(caller.io).resolve(
                     address.machine, std::to_string(address.port),
                     asio::ip::tcp::resolver::numeric_service, unknown)) {
                places.emplace_back(place.endpoint());
            }
            caller.connect(std::move(places), Inbox::State::unreachable);
        },
        wake);
}

std::unique_ptr<together::Link> link_to_folder(const std::filesystem::path& folder,
                                               const std::function<void()>& wake) {
    return std::make_unique<SocketLink>([folder](Caller& caller) { call_folder(caller, folder); },
                                        wake);
}

} // namespace mines::sockets
