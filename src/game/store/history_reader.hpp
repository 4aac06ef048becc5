#pragma once

#include "store.hpp"

namespace mines::store {

/// Reads History a page at a time, so that no read stays open.
class HistoryReader {
public:
    explicit HistoryReader(GameQuery query) : query_(std::move(query)) {}

    /// Returns the next `most` games, or fewer at the end of the list. May throw a Fault.
    [[nodiscard]] std::vector<Summary> next(Store& store, int most);

private:
    [[nodiscard]] std::vector<GameId> first_ids(Store& store, std::int64_t most) const;

    GameQuery query_;
    std::optional<GameId> last_;
    std::vector<GameId> ids_;
    std::size_t read_ = 0; // How many of `ids_` have been read.
    bool has_all_ids_ = false;
};

} // namespace mines::store
