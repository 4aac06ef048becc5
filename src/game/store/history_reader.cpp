#include "history_reader.hpp"

#include "summary_rows.hpp"

#include <set>

namespace mines::store {

std::vector<Summary> HistoryReader::next(Store& store, int most) {
    if (filter_ == HistoryFilter()) { // An index has this order, so nothing is sorted.
        std::vector<Summary> games = store.history_page(player_, last_, most);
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
    // Only solo games are ever `started`. The speed is that of Summary::bbbv_per_second.
    constexpr std::array orders{"", "NOT (outcome = 1 AND started), time,",
                                "NOT (outcome = 1 AND started), 1.0 * iif(outcome = 1 AND started, "
                                "bbbv, solved_bbbv) / time DESC,"};
    const Level level = filter_.level.value_or(Level());
    // A game from an early version has no count of its flags until it is judged.
    return rows_of(
        store.reader(), [](const Query& row) { return row.get<GameId>(0); },
        std::string(R"(SELECT id FROM games NOT INDEXED WHERE (NOT ? OR player = ?)
            AND (NOT ? OR (shape = ? AND width = ? AND height = ? AND mines = ?)) AND (NOT ? OR outcome = 1)
            AND (NOT ? OR 0 = coalesce(flags, (SELECT count(*) FROM entries WHERE game = id AND kind < ? AND verb = ?)))
            ORDER BY )") +
            orders.at(static_cast<std::size_t>(filter_.order)) + " listed DESC, id DESC LIMIT ?",
        player_.has_value(), player_.value_or(""), filter_.level.has_value(), level.size.shape,
        level.size.width, level.size.height, level.mines, filter_.only_won,
        filter_.only_without_flags, Entry::Kind::undo, Verb::flag, most);
}

} // namespace mines::store
