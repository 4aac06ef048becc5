// The referee's letters. All that it tells of a board before the end goes through `tell_board` and
// the answers to moves.

#include "referee.hpp"

namespace mines::match {

std::vector<std::pair<ConnectionId, std::optional<int>>> Referee::audience() const {
    std::vector<std::pair<ConnectionId, std::optional<int>>> all;
    for (int seat = 0; seat < seats(); ++seat) {
        if (chairs_[seat].connection) {
            all.emplace_back(*chairs_[seat].connection, seat);
        }
    }
    for (const ConnectionId watcher : watchers_) {
        all.emplace_back(watcher, std::nullopt);
    }
    return all;
}

void Referee::tell_all(const News& news, std::optional<int> except) {
    for (const auto& [id, seat] : audience()) {
        if (!except || seat != except) {
            mail_.push_back({id, news});
        }
    }
}

void Referee::tell_table(Instant now) {
    table_.clock = clock(now);
    table_.watchers = static_cast<int>(watchers_.size());
    for (const auto& [id, seat] : audience()) {
        Table own = table_;
        own.you = seat;
        mail_.push_back({id, std::move(own)});
    }
}

/// A race's watcher gets no board: they could be one of its players, under another name.
void Referee::tell_board(ConnectionId id, std::optional<int> seat) {
    const bool takes_part = seat && table_.players[*seat].state != Player::State::waiting;
    if (match_ && (takes_part || table_.terms.mode == Mode::coop)) {
        mail_.push_back({id, Cells{match_->cells_of(seat.value_or(0))}});
    }
}

void Referee::tell_record(ConnectionId id, const Record& record) {
    for (const Recording& board : record.boards) {
        Moves news;
        for (const Entry& entry : board.log) {
            news.moves.push_back(entry.move);
        }
        mail_.push_back({id, std::move(news)});
    }
    mail_.push_back({id, Mines{record.boards.front().layout->rows()}});
}

} // namespace mines::match
