#include "history_reader.hpp"

#include "summary_rows.hpp"

#include <set>

namespace mines::store {

std::vector<Summary> HistoryReader::next(Store& store, int most) {
    if (query_.keeps_all() &&
        query_.order == by_date) { // An index has this order, so nothing is sorted.
        std::vector<Summary> games = store.history_page(query_.player, last_, most);
        last_ = games.empty() ? last_ : games.back().id;
        return games;
    }
    std::vector<Summary> games;
    while (std::ssize(games) < most) {
        // The first page alone is much quicker to find than the whole order.
        if (read_ == ids_.size() && !has_all_ids_) {
            has_all_ids_ = read_ > 0;
            std::vector<GameId> more = first_ids(store, has_all_ids_ ? -1 : most);
            const std::set<GameId> given(ids_.begin(), ids_.end());
            std::erase_if(more, [&](GameId id) { return given.contains(id); });
            ids_ = std::move(more);
            read_ = 0;
        }
        if (read_ == ids_.size()) {
            break;
        }
        if (std::optional<Summary> game = store.summary(ids_[read_++])) {
            games.push_back(std::move(*game));
        }
    }
    return games;
}

std::vector<GameId> HistoryReader::first_ids(Store& store, std::int64_t most) const {
    std::vector<GameId> ids;
    if (Database* const database = store.reader()) {
        Query row = query_.select(*database, "id", query_.order_by() + " LIMIT ?");
        for (row.bind(most); row.next();) {
            ids.push_back(row.get<GameId>(0));
        }
    }
    return ids;
}

} // namespace mines::store
