#pragma once

#include "mines/core/fault.hpp"
#include "mines/play/clock.hpp"
#include "mines/play/internal/allowance.hpp"
#include "mines/store/store.hpp"

#include <deque>

namespace mines::play {

/// One player's way to the store. Trouble there must never stop play, so it is kept to be shown,
/// and what could not be saved is kept to be tried again.
class Keeper {
public:
    Keeper(const std::filesystem::path& folder, std::string name);

    /// Gives what `work(store)` gives, or an empty value if it fails.
    template <class Work>
    auto attempt(Work work) -> decltype(work(std::declval<store::Store&>())) {
        const std::shared_ptr<void> held = while_busy();
        try {
            return is_deferred ? decltype(work(store_))() : work(store_);
        } catch (const Fault& fault) {
            trouble = fault;
            return decltype(work(store_))();
        }
    }

    /// Saves now or later. False if another process has taken the game over.
    [[nodiscard]] bool save(const std::shared_ptr<store::Hold>& hold, const std::string& name,
                            const Recording& recording, store::Progress& progress, Instant now);

    /// The same for a game that `write` stores whole. It replaces one that waits under the same id.
    void save_whole(const Summary& game, std::function<void(store::Store&)> write, Instant now);

    /// When `catch_up` next has work to do, if ever.
    [[nodiscard]] std::optional<Instant> next_retry() const;
    void catch_up(Instant now);
    /// Before the program ends: keeps trying for that long, and gives the games that were not
    /// saved.
    [[nodiscard]] std::vector<Summary> finish(Millis patience);

    [[nodiscard]] std::vector<Fault> take_notices() { return store_.take_notices(); }

    /// For a kiosk: from now on the player may store only so much an hour.
    void ration() { is_rationed_ = true; }
    /// How long the next move must wait for that.
    [[nodiscard]] Millis wait_for_ration(Instant now);
    void count_stored(std::int64_t bytes, Instant now);

    std::string player;
    /// Why games are not being saved. A save that works clears it.
    std::optional<Fault> trouble;
    /// While this is set the store is left unopened, and every question gets an empty answer.
    bool is_deferred = false;
    /// What this gives is held for as long as the store is at work.
    std::function<std::shared_ptr<void>()> while_busy = [] { return nullptr; };

private:
    struct Unsaved {
        std::shared_ptr<store::Hold> hold; ///< The game's session has it too, while that lasts.
        std::string player;
        Recording recording;
        store::Progress progress;
    };

    struct UnsavedWhole {
        Summary game;
        std::function<void(store::Store&)> write;
    };

    [[nodiscard]] bool is_behind() const { return !backlog_.empty() || !wholes_.empty(); }
    void postpone(const std::shared_ptr<store::Hold>& hold, const std::string& name,
                  const Recording& recording, const store::Progress& progress);
    void save_backlog(store::Store& store, const store::Hold* until);
    void give_up_oldest();

    store::Store store_;
    std::deque<Unsaved> backlog_; // Oldest first.
    std::deque<UnsavedWhole> wholes_;
    std::vector<Summary> given_up_;
    Instant retry_at_;
    bool is_rationed_ = false;
    std::optional<Allowance> allowance_;
};

} // namespace mines::play
