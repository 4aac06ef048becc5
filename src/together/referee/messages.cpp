// The referee's messages. All that it tells of a board before the end goes through `tell_board` and
// the answers to moves.

#include "referee.hpp"

namespace mines::together {

std::vector<std::pair<ConnectionId, std::optional<int>>> Referee::audience() const {
    std::vector<std::pair<ConnectionId, std::optional<int>>> all;
    for (int seat = 0; seat < seats(); ++seat) {
        if (seat_states_[seat].connection) {
            all.emplace_back(*seat_states_[seat].connection, seat);
        }
    }
    for (const ConnectionId watcher : watchers_) {
        all.emplace_back(watcher, std::nullopt);
    }
    return all;
}

void Referee::tell_all(const ServerMessage& message, std::optional<int> except) {
    for (const auto& [id, seat] : audience()) {
        if (!except || seat != except) {
            outgoing_.push_back({id, message});
        }
    }
}

void Referee::tell_table(Instant now) {
    has_news_ = false;
    for (const auto& listener : audience()) {
        tell_table(listener.first, now);
    }
}

void Referee::tell_table(ConnectionId id, Instant now) {
    table_.clock = clock(now);
    table_.watchers = static_cast<int>(watchers_.size());
    Table own = table_;
    own.you = seat_of(id);
    outgoing_.push_back({id, std::move(own)});
}

void Referee::tell_news(Instant now) {
    has_news_ = true;
    if (news_rate_.next() <= now) {
        news_rate_.spend(now);
        tell_table(now);
    }
}

/// A race's watcher gets no board: they could be one of its players, under another name.
void Referee::tell_board(ConnectionId id, std::optional<int> seat) {
    const bool takes_part = seat && table_.players[*seat].state != Player::State::waiting;
    if (match_ && (takes_part || table_.rules().shows_board_to_watchers)) {
        outgoing_.push_back({id, Cells{match_->cells_of(seat.value_or(0))}});
    }
}

void Referee::tell_record(ConnectionId id, const MatchRecord& record) {
    for (const Recording& board : record.boards) {
        Moves message;
        for (const Entry& entry : board.log) {
            message.moves.push_back(entry.move);
        }
        outgoing_.push_back({id, std::move(message)});
    }
    outgoing_.push_back({id, Mines{record.boards.front().layout->rows()}});
}

} // namespace mines::together
