#pragma once

#include "platform/os/instant.hpp"
#include "store.hpp"

namespace mines::store {

/// Limits on rates that hold across processes and restarts. It throws as the store does.
class Rates {
public:
    /// They are stored by number. docs/ssh.md states them.
    enum class Kind : std::uint8_t { bytes, wrong_codes, sign_ups, all_sign_ups };

    struct Use {
        Instant next = Instant::min(); ///< When there is more to spend.
        std::int64_t total = 0;        ///< All that was ever spent, for bytes.
        std::int64_t total_of_all = 0;
    };

    Rates(Store& store, Kind kind, std::string whose)
        : store_(store), kind_(kind), whose_(std::move(whose)) {}

    [[nodiscard]] Use use();
    /// It can be overdrawn.
    Use spend(std::int64_t amount, Instant now);
    /// Takes the next turn, and says when that is. Nothing, with none taken, if it is after
    /// `latest`.
    [[nodiscard]] std::optional<Instant> take_turn(Instant now, Instant latest);
    /// For a turn that should not have counted.
    void give_back() { spend(-1, use().next); }

private:
    Use add(Use use, std::int64_t amount, Instant now);

    Store& store_;
    Kind kind_;
    std::string whose_;
};

} // namespace mines::store
