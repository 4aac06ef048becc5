#include "table_view.hpp"

namespace mines::together {

void TableView::take(const ServerMessage& message, Instant now) {
    if (const auto* const table = std::get_if<Table>(&message)) {
        take_table(*table, now);
        return;
    }
    if (table_ && table_->phase < Phase::playing &&
        message == ServerMessage(Cells{.is_answer = true})) {
        return; // The move was for a match that ended while the link was down.
    }
    require_valid(table_ && table_->phase >= Phase::playing);
    const Size size = table_->terms.level.size;
    if (const auto* const progress = std::get_if<SeatProgress>(&message)) {
        require_valid(progress->opened <= table_->safe_cells());
        player_in(progress->seat).opened = progress->opened;
    } else if (const auto* const cursor = std::get_if<Cursor>(&message)) {
        require_valid(size.contains(cursor->at));
        player_in(cursor->seat).cursor = cursor->at;
        pointed_ = cursor->points ? std::pair(*cursor, now) : pointed_;
    } else if (const auto* const cells = std::get_if<Cells>(&message)) {
        take_cells(*cells);
    } else if (const auto* const board = std::get_if<Moves>(&message)) {
        require_valid(table_->phase == Phase::over && moves_.size() < table_->standings().size());
        require_valid(
            std::ranges::all_of(board->moves, [&](Move move) { return size.contains(move.at); }));
        moves_.push_back(*board);
    } else {
        require_valid(std::holds_alternative<Mines>(message));
        take_mines(std::get<Mines>(message));
    }
}

Player& TableView::player_in(int seat) {
    require_valid(seat < std::ssize(table_->players));
    return table_->players[seat];
}

void TableView::take_table(const Table& table, Instant now) {
    require_valid(!table_ ||
                  (table.code == table_->code && table.you.has_value() == table_->you.has_value()));
    if (table_ && table.match == table_->match &&
        (table.match != 0 || table.terms == table_->terms)) {
        require_valid(table.terms == table_->terms);
        require_valid(table.standings().size() == table_->standings().size());
        require_valid(table.match == 0 || table.phase >= table_->phase);
        require_valid(!takes_part() || table.you == table_->you ||
                      table.players[*table.you].state ==
                          Player::State::waiting); // It came back too late.
    } else {
        // One who comes when a match is over had no part in it.
        const bool is_mine = table.you && table.players[*table.you].state != Player::State::waiting;
        require_valid(!is_mine || std::exchange(may_start_, false));
        board_.emplace(table.terms.level);
        is_board_stale_ = false;
        unanswered_.clear();
        moves_.clear();
        record_.reset();
        pointed_.reset();
    }
    table_ = table;
    told_at_ = now;
}

void TableView::take_cells(const Cells& message) {
    for (const CellChange& cell : message.cells) {
        require_valid(cell.by < std::ssize(table_->standings()));
    }
    if (message.is_answer && !unanswered_.empty()) {
        unanswered_.pop_front();
    }
    if (std::exchange(is_board_stale_, false)) {
        board_.emplace(table_->terms.level);
    }
    board_->take(message.cells, unanswered_);
    board_edition_ += message.cells.empty() ? 0 : 1;
}

void TableView::take_mines(const Mines& mines) {
    const Level level = table_->terms.level;
    const std::size_t boards = table_->rules().shares_board ? 1 : table_->standings().size();
    require_valid(moves_.size() == boards && std::ssize(mines.rows) == level.size.height);
    MineMap map(level.size);
    level.size.for_each([&](Position at) {
        require_valid(std::ssize(mines.rows[at.row]) == level.size.width);
        map[at] = mines.rows[at.row][at.column] == '*' ? 1 : 0;
    });
    const auto layout = std::make_shared<const Layout>(map);
    require_valid(layout->level() == level);
    MatchRecord record{*table_};
    for (const Moves& board : std::exchange(moves_, {})) {
        record.boards.push_back(recording_at(*table_, layout, board.moves));
    }
    record_ = std::move(record);
}

void TableView::start_over() {
    is_board_stale_ = true;
    moves_.clear();
    consent_to_match();
}

void TableView::expect(Play play) {
    unanswered_.push_back(play);
    board_->expect(play);
}

const Player* TableView::me() const {
    return table_ && table_->you ? &table_->players[*table_->you] : nullptr;
}

bool TableView::takes_part() const {
    return me() != nullptr && me()->state != Player::State::waiting;
}

Millis TableView::clock(Instant now) const {
    const Millis running = table_->clock + std::chrono::floor<Millis>(now - told_at_);
    switch (table_->phase) {
    case Phase::countdown: return std::min(running, Millis(-1));
    case Phase::playing: return running;
    default: return table_->clock;
    }
}

} // namespace mines::together
