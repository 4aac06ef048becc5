#pragma once

#include "together/table/table.hpp"
#include "together/wire/address.hpp"
#include "together/wire/limits.hpp"

#include <functional>

/// How a client reaches a referee. The sockets layer has the real links, and tests have fakes.
namespace mines::together {

/// One connection. No call but `linger` waits for the network.
class Link {
public:
    enum class State : std::uint8_t {
        open,        ///< A link that is still being made is open too.
        closed,      ///< The link was made, and has ended.
        absent,      ///< The machine answered, and nothing listens there.
        unreachable, ///< The machine did not answer.
        wrong_code,  ///< The host has another key.
        not_tls,     ///< What answered cannot encrypt.
    };

    struct Arrival {
        std::string bytes;
        State state = State::open; ///< The link's state after those bytes.
    };

    Link() = default;
    Link(const Link&) = delete;
    Link& operator=(const Link&) = delete;
    virtual ~Link() = default;

    virtual void send(std::string bytes) = 0;
    [[nodiscard]] virtual Arrival take() = 0;
    /// Ends our side after all that has been sent. Merely dropping a link may lose some of that.
    virtual void close() {}
    /// Waits a moment for the other end to close.
    virtual void linger() = 0;
};

using Dial = std::function<std::unique_ptr<Link>()>;

/// How to reach one referee.
struct Route {
    Dial dial;
    /// ADDRESS:PORT as a friend would type it. Empty unless the table is between machines.
    std::string address;
    bool is_hosted_here = false; ///< The referee runs in this program, and ends with it.
    /// Dials a referee inside this program, as a fallback if `dial` reaches none.
    Dial spare;
    bool is_on_loopback = false; ///< The table hosted here listens only on this machine.
};

/// All the places where this program can play. Only a Route's dial or `host` opens a socket.
class Connector {
public:
    Connector() = default;
    Connector(const Connector&) = delete;
    Connector& operator=(const Connector&) = delete;
    virtual ~Connector() = default;

    /// Whether this system lets programs that share a data folder share tables.
    [[nodiscard]] virtual bool has_nearby() const = 0;
    [[nodiscard]] virtual std::vector<Table> nearby_tables() = 0;
    [[nodiscard]] virtual Route nearby() = 0;
    /// Returns a route to a referee inside this program, for a table that nobody else can reach.
    [[nodiscard]] virtual Route alone() = 0;
    /// Like `alone`, but also listens at ADDRESS[:PORT]. A bad address throws here and in `remote`.
    [[nodiscard]] virtual Route host(const std::string& address,
                                     const std::optional<Recording>& board) = 0;
    [[nodiscard]] virtual Route remote(const Invitation& invitation) = 0;
};

} // namespace mines::together
