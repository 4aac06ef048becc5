#pragma once

#include "platform/os/instant.hpp"
#include "store.hpp"

#include <deque>

namespace mines::store {

/// Trouble with the store must never stop play. So what cannot be written waits here, in order, and
/// is tried again.
class SaveQueue {
public:
    using Write = std::function<void(Store&)>;
    /// Saves with the same key are of the same thing, so a newer one replaces an older.
    using Key = std::shared_ptr<void>;

    struct Save {
        Write write; ///< May run much later, so it must own all that it reads.
        Key key;
        std::optional<Summary> game; ///< Names the game to the player if the save is lost.
        std::size_t bytes = 1000;    ///< Roughly the memory that it holds while it waits.
    };

    explicit SaveQueue(Store& store) : store_(store) {}

    /// Writes now, or else later.
    void add(Save save, Instant now = std::chrono::steady_clock::now());
    /// `add` in two steps, for a caller that copies its data only after the write has failed.
    bool try_now(const Write& write, const Key& key = nullptr);
    void postpone(Save save, Instant now);

    /// Drops every waiting and future save. This is for a player whom the host has removed.
    void shut();

    /// Why things are not being saved. A write that works, with none left waiting, clears it.
    [[nodiscard]] const std::optional<Fault>& trouble() const { return trouble_; }
    /// When `catch_up` next has work to do, if ever.
    [[nodiscard]] std::optional<Instant> next_retry() const;
    void catch_up(Instant now);
    /// Call at exit. Retries for up to `patience`, and returns the games that could not be saved.
    [[nodiscard]] std::vector<Summary> finish(Millis patience);

private:
    void give_up_oldest();

    Store& store_;
    std::deque<Save> waiting_;
    std::vector<Summary> given_up_;
    std::optional<Fault> trouble_;
    Instant retry_at_;
    bool is_shut_ = false;
};

} // namespace mines::store
