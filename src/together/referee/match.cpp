#include "match.hpp"

namespace mines::together {

namespace {

/// The mines that a lost game shows are left for the MatchRecord.
char symbol_of(const ShownBoard& board, Position at) {
    switch (board.face_at(at)) {
    case Face::open: return static_cast<char>('0' + board.view().number_at(at));
    case Face::flag:
    case Face::wrong_flag: return CellChange::flag;
    case Face::exploded: return CellChange::hit;
    default: return CellChange::covered;
    }
}

Verb verb_of(Play play) {
    if (play.is_about_flag()) {
        return Verb::flag;
    }
    return play.act == Play::Act::chord ? Verb::chord : Verb::reveal;
}

} // namespace

Match::Match(Table& table, Deal deal)
    : table_(table), deal_(std::move(deal)), seats_(static_cast<int>(table.players.size())) {
    const Level level = table.terms.level;
    Board board{Game(level, false, table.terms.mode),
                {{Verb::reveal, deal_.start}},
                Grid<CellChange>(level.size),
                Grid<Millis>(level.size)};
    board.game.lay(deal_.layout);
    board.game.play(board.moves.front());
    tell_changes(board, std::nullopt, {});
    boards_.assign(rules_.shares_board ? 1 : seats_, board);
    flags_left_.assign(seats_, rules_.shares_board ? most_flags / seats_ : most_flags);
    for (Player& player : table_.players) {
        player.state = Player::State::playing;
        player.opened = rules_.shares_board ? 0 : board.game.cells_opened();
        player.cursor = rules_.shares_board ? deal_.start : Position();
    }
    table_.phase = Phase::playing;
}

std::vector<CellChange> Match::cells_of(int seat) const {
    std::vector<CellChange> cells;
    std::ranges::copy_if(boards_[index_of(seat)].told.values(), std::back_inserter(cells),
                         [](const CellChange& cell) { return cell.symbol != CellChange::covered; });
    return cells;
}

std::vector<CellChange> Match::play(int seat, Play play, Millis now) {
    Player& player = table_.players[seat];
    if (player.state != Player::State::playing || player.frozen_until) {
        return {};
    }
    Board& board = boards_[index_of(seat)];
    const Move move{verb_of(play), play.at, now};
    const int opened = board.game.cells_opened();
    if ((play.is_about_flag() && !may_change_flag(board, seat, play, now)) ||
        !board.game.play(move)) {
        return {};
    }
    board.moves.push_back(move);
    flags_left_[seat] -= play.act == Play::Act::flag ? 1 : 0;
    std::vector<CellChange> cells = tell_changes(board, seat, now);
    const auto hits =
        static_cast<int>(std::ranges::count(cells, CellChange::hit, &CellChange::symbol));
    player.opened += board.game.cells_opened() - opened;
    player.hits += hits;
    if (board.game.is_over() && !rules_.has_winner) {
        decide(std::nullopt);
        end(now);
    } else if (board.game.is_over()) {
        finish(seat, Player::State::cleared, now);
        decide(seat);
    } else if (hits > 0 && rules_.freeze > Millis{}) {
        player.frozen_until = now + rules_.freeze;
    }
    return cells;
}

bool Match::may_change_flag(const Board& board, int seat, Play play, Millis now) const {
    const CellChange& cell = board.told[play.at];
    if (play.act == Play::Act::flag) {
        return cell.symbol == CellChange::covered && flags_left_[seat] > 0;
    }
    return cell.symbol == CellChange::flag &&
           (cell.by == seat || now - board.changed_at[play.at] >= flag_is_fresh);
}

std::vector<CellChange> Match::tell_changes(Board& board, std::optional<int> by, Millis now) {
    std::vector<CellChange> cells;
    board.game.size().for_each([&](Position at) {
        if (const char symbol = symbol_of(board.game, at); symbol != board.told[at].symbol) {
            cells.push_back(board.told[at] = {at, symbol, by});
            board.changed_at[at] = now;
        }
    });
    return cells;
}

void Match::drop(int seat, Millis now) {
    table_.players[seat].presence = Player::Presence::away;
    if (!table_.is_decided) {
        dropped_at_[seat] = now;
    }
}

void Match::take_back(int seat) {
    table_.players[seat].presence = Player::Presence::here;
    dropped_at_.erase(seat);
    decide_if_one_is_left();
}

void Match::stop(int seat, Millis now) {
    if (const auto drop = dropped_at_.find(seat); drop != dropped_at_.end()) {
        give_up(seat, drop->second);
    } else if (table_.is_decided) {
        finish(seat, Player::State::stopped, now);
    } else {
        give_up(seat, now);
    }
    decide_if_one_is_left();
}

/// The standings go by these times, so no two are the same.
void Match::give_up(int seat, Millis now) {
    while (std::ranges::any_of(table_.players, [&](const Player& other) {
        return other.state == Player::State::gave_up && other.time == now;
    })) {
        ++now;
    }
    finish(seat, Player::State::gave_up, now);
}

/// The last one left in a race has won it, but must be there to win.
void Match::decide_if_one_is_left() {
    const auto quitters =
        std::ranges::count(table_.players, Player::State::gave_up, &Player::state);
    const int last = table_.standings().front();
    if (rules_.has_winner && quitters == seats_ - 1 && !dropped_at_.contains(last)) {
        decide(last);
    }
}

void Match::end(Millis now) {
    // In a team, one who is away still shares the team's result.
    for (const auto& [seat, time] : dropped_at_) {
        if (rules_.has_winner) {
            give_up(seat, time);
        }
    }
    if (const int first = table_.standings().front();
        rules_.has_winner && table_.players[first].state != Player::State::gave_up) {
        decide(first);
    }
    const bool is_cleared = !rules_.has_winner && boards_.front().game.status() == Status::won;
    for (int seat = 0; seat < seats_; ++seat) {
        finish(seat, is_cleared ? Player::State::cleared : Player::State::stopped, now);
    }
    table_.phase = Phase::over;
    table_.clock = now;
}

void Match::finish(int seat, Player::State state, Millis now) {
    if (Player& player = table_.players[seat]; player.state == Player::State::playing) {
        player.state = state;
        player.time = now;
        player.frozen_until.reset();
    }
}

/// Only the first verdict counts.
void Match::decide(std::optional<int> winner) {
    if (std::exchange(table_.is_decided, true)) {
        return;
    }
    table_.winner = winner;
    for (int seat = 0; seat < seats_; ++seat) {
        table_.players[seat].wins += table_.outcome_of(seat) == Outcome::won ? 1 : 0;
    }
}

MatchRecord Match::record() const {
    assert(table_.phase == Phase::over);
    MatchRecord record{table_};
    for (const Board& board : boards_) {
        record.boards.push_back(recording_at(table_, deal_.layout, board.moves));
    }
    return record;
}

} // namespace mines::together
