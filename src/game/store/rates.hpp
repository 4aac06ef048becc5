#pragma once

#include "platform/os/instant.hpp"
#include "store.hpp"

namespace mines::store {

/// Rate limits that hold across processes and restarts. Every method may throw a Fault.
class Rates {
public:
    /// Kinds are stored by number, so keep their order. docs/ssh.md states each limit.
    enum class Kind : std::uint8_t { bytes, wrong_codes, sign_ups, all_sign_ups };

    struct Use {
        Instant next = Instant::min(); ///< The earliest time at which more may be spent.
        std::int64_t total = 0;        ///< All that was ever spent. Only the byte quota uses it.
        std::int64_t total_of_all = 0;
    };

    Rates(Store& store, Kind kind, std::string whose)
        : store_(store), kind_(kind), whose_(std::move(whose)) {}

    [[nodiscard]] Use use();
    /// Always succeeds. Spending more than is allowed pushes `Use::next` into the future.
    Use spend(std::int64_t amount, Instant now);
    /// Returns the time of the next turn, unless that would be after `latest`. Unless the turn
    /// `counts`, the next caller can have it too.
    [[nodiscard]] std::optional<Instant> take_turn(Instant now, Instant latest, bool counts = true);

private:
    Use add(Use use, std::int64_t amount, Instant now);

    Store& store_;
    Kind kind_;
    std::string whose_;
};

} // namespace mines::store
