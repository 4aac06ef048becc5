#pragma once

#include "mines/core/fault.hpp"
#include "mines/store/store.hpp"

namespace mines::play {

/// One player's way to the store. Trouble there must never stop play, so it is kept to be shown.
class Keeper {
public:
    Keeper(const std::filesystem::path& folder, std::string name)
        : player(std::move(name)), store_(folder) {}

    /// Gives what `work(store)` gives, or an empty value if it fails.
    template <class Work>
    auto attempt(Work work) -> decltype(work(std::declval<store::Store&>())) {
        try {
            return is_deferred ? decltype(work(store_))() : work(store_);
        } catch (const Fault& fault) {
            trouble = fault;
            return decltype(work(store_))();
        }
    }

    std::string player;
    /// Why games are not being saved. A save that works clears it.
    std::optional<Fault> trouble;
    /// While this is set the store is left unopened, and every question gets an empty answer.
    bool is_deferred = false;

private:
    store::Store store_;
};

} // namespace mines::play
