#include "own_referee.hpp"

#include "listening.hpp"
#include "mines/core/fault.hpp"
#include "server.hpp"

#include <asio/executor_work_guard.hpp>
#include <asio/post.hpp>

#include <thread>

namespace mines::sockets {

namespace {

struct OwnReferee {
    explicit OwnReferee(together::LobbyConfig config) : server(io, std::move(config)) {}
    OwnReferee(const OwnReferee&) = delete;
    OwnReferee& operator=(const OwnReferee&) = delete;

    ~OwnReferee() {
        io.stop();
        if (thread.joinable()) {
            thread.join();
        }
    }

    /// Once stopped, it gives the guests a moment to receive what they have been sent.
    void run() {
        constexpr Millis last_words{300};
        auto waiting = asio::make_work_guard(io);
        io.run();
        waiting.reset();
        io.restart();
        io.poll();
        server.close();
        io.restart();
        io.run_for(last_words);
    }

    void listen(const together::Address& bound) try {
        server.listen(asio::ip::tcp::endpoint(asio::ip::make_address(bound.machine), bound.port));
    } catch (const asio::system_error& error) {
        throw Fault("net.cannot_listen", bound.text(), error.code().message());
    }

    asio::io_context io;
    Server server;
    std::thread thread;
};

/// No socket: the bytes go from thread to thread.
class OwnLink final : public together::Link {
public:
    OwnLink(std::shared_ptr<OwnReferee> referee, const std::function<void()>& wake)
        : referee_(std::move(referee)), inbox_(std::make_shared<Inbox>(wake)) {
        in_turn([inbox = inbox_](Server& server, together::ConnectionId& id) {
            id = server.attach([inbox](std::string_view bytes, bool is_last) {
                inbox->put(bytes, is_last ? State::closed : State::open);
            });
        });
    }

    ~OwnLink() override {
        inbox_->shut();
        in_turn([](Server& server, together::ConnectionId& id) { server.detach(id); });
    }

    void send(std::string bytes) override {
        in_turn([sent = std::move(bytes)](Server& server, together::ConnectionId& id) {
            server.receive(id, sent);
        });
    }

    Arrival take() override { return inbox_->take(); }
    void linger() override { inbox_->wait_for_end(); }

private:
    void in_turn(std::function<void(Server&, together::ConnectionId&)> work) {
        asio::post(referee_->io, [server = &referee_->server, id = id_, todo = std::move(work)] {
            todo(*server, *id);
        });
    }

    std::shared_ptr<OwnReferee> referee_;
    std::shared_ptr<Inbox> inbox_;
    std::shared_ptr<together::ConnectionId> id_ = std::make_shared<together::ConnectionId>();
};

} // namespace

together::Route own_referee(const std::optional<together::Address>& address,
                            const std::optional<Recording>& board,
                            const std::function<void()>& wake) {
    together::LobbyConfig config = config_with_entropy();
    config.board = board;
    config.closes_with_host = address.has_value();
    const auto referee = std::make_shared<OwnReferee>(std::move(config));
    together::Route route{
        .dial = [referee, wake] { return std::make_unique<OwnLink>(referee, wake); },
        .is_hosted_here = true};
    if (address) {
        const Listening place = find_place(*address);
        referee->listen(place.bound);
        route.address = place.shown.text();
        route.is_on_loopback = place.is_loopback;
    }
    referee->thread = std::thread([running = referee.get()] { running->run(); });
    return route;
}

} // namespace mines::sockets
