// The referee's part in the course of a match.

#include "referee.hpp"

#include "dealing.hpp"

namespace mines::together {

Referee::Referee(std::string code, Terms terms, Deal first_deal, const LobbyConfig& config,
                 std::vector<Outgoing>& outgoing)
    : config_(config), outgoing_(outgoing),
      table_{std::move(code), terms, config.board.has_value()}, next_deal_(std::move(first_deal)) {}

Millis Referee::clock(Instant now) const {
    if (table_.phase == Phase::waiting) {
        return {};
    }
    return table_.phase == Phase::over ? table_.clock : std::chrono::floor<Millis>(now - start_);
}

void Referee::take(ConnectionId id, const ClientMessage& request, Instant now) {
    require_valid(!std::holds_alternative<Hello>(request));
    const std::optional<int> seat = seat_of(id);
    // Until the next match begins, a late move may be for the level before.
    const auto is_on_a_board = [&](Position at) {
        return table_.terms.level.size.contains(at) ||
               (table_.matches > 0 && table_.phase < Phase::playing);
    };
    if (!seat) {
        require_valid(request == ClientMessage(TableCommand::leave));
    } else if (const auto* const move = std::get_if<Play>(&request)) {
        require_valid(is_on_a_board(move->at));
        play(*seat, *move, now);
    } else if (const auto* const cursor = std::get_if<Cursor>(&request)) {
        require_valid(is_on_a_board(cursor->at));
        TokenBucket& points = seat_states_[*seat].points;
        const bool is_pointing = cursor->points && points.next() <= now;
        points.spend(now, is_pointing ? 1 : 0);
        move_cursor(*seat, cursor->at, is_pointing);
    } else if (const auto* const terms = std::get_if<Terms>(&request)) {
        if (seat == table_.leader() &&
            (table_.phase == Phase::waiting || table_.phase == Phase::over || table_.is_decided)) {
            change_terms(*terms, now);
        }
        obey(*seat, TableCommand::rematch, now);
    } else if (const auto* const command = std::get_if<TableCommand>(&request)) {
        obey(*seat, *command, now);
    } else if (table_.phase == Phase::waiting && seat == table_.leader()) {
        const auto& rival = std::get<Rival>(request);
        add_seat(rival.name, rival.bot > 0 ? Player::Kind::bot : Player::Kind::ghost,
                 {.rival = rival});
        tell_news(now);
    }
    advance_phase(now);
}

void Referee::obey(int seat, TableCommand command, Instant now) {
    if (command == TableCommand::start) {
        if (table_.phase == Phase::waiting && seat == table_.leader() && seats() >= fewest_seats) {
            count_down(now);
        }
    } else if (command != TableCommand::leave) {
        Player& player = table_.players[seat];
        const bool is_news = player.state == Player::State::playing ||
                             (command == TableCommand::rematch && !player.wants_rematch);
        if (is_news && (table_.is_decided || table_.phase == Phase::over)) {
            match_->stop(seat, clock(now));
            player.wants_rematch |= command == TableCommand::rematch;
            answer_by_ = command == TableCommand::rematch ? now + time_to_answer : answer_by_;
            tell_table(now);
        }
    } else {
        // The seat stops before it is given up, so that the last to leave still gets the record.
        if (table_.phase == Phase::playing) {
            match_->stop(seat, clock(now));
            tell_table(now);
            end_if_finished(now);
        }
        vacate(seat, now);
        tell_news(now);
    }
}

void Referee::close(std::optional<ConnectionId> host, Instant now) {
    if (table_.phase == Phase::playing) {
        if (const std::optional<int> seat = host ? seat_of(*host) : std::nullopt) {
            match_->stop(*seat, clock(now));
        }
        match_->end(clock(now));
        end_if_finished(now);
    }
}

/// The mover hears of a freeze or of the verdict before the answer, and so sends nothing in vain.
void Referee::play(int seat, Play play, Instant now) {
    Cells message;
    if (table_.phase == Phase::playing) {
        const Player before = table_.players[seat];
        message.cells = match_->play(seat, play, clock(now));
        const Player& after = table_.players[seat];
        if (after.hits != before.hits || after.state != before.state) {
            tell_table(now);
        } else if (after.opened != before.opened) {
            tell_all(SeatProgress{seat, after.opened});
        }
        if (answer_by_ && after.opened != before.opened) {
            answer_by_ = now + time_to_answer;
        }
        move_cursor(seat, play.at);
    }
    if (table_.rules().shares_board && !message.cells.empty()) {
        tell_all(message, seat);
    }
    if (const std::optional<ConnectionId> mover = seat_states_[seat].connection) {
        message.is_answer = true;
        outgoing_.push_back({*mover, std::move(message)});
    }
}

/// In a race, where a rival is working would hint at where it is safe.
void Referee::move_cursor(int seat, Position at, bool points) {
    if (table_.rules().shares_board && table_.phase == Phase::playing &&
        (std::exchange(table_.players[seat].cursor, at) != at || points)) {
        tell_all(Cursor{at, seat, points}, seat);
    }
}

void Referee::move_robot(int seat, Instant now) {
    SeatState& state = seat_states_[seat];
    if (const std::optional<Plan> plan = std::exchange(state.plan, std::nullopt)) {
        play(seat, plan->play, now);
    }
    if (const Player& player = table_.players[seat]; player.state == Player::State::playing) {
        config_.run_aside(
            [this, seat, robot = state.robot, wanted = std::weak_ptr(thinking_),
             board = ShownBoard(match_->board_of(seat)),
             from = player.frozen_until.value_or(clock(now))]() -> Completion {
                return [this, seat, wanted, plan = (*robot)(board, from)](Instant thought_at) {
                    if (!wanted.expired() &&
                        plan) { // The record's moves must stay in order of time.
                        seat_states_[seat].plan = {std::max(plan->time, clock(thought_at)),
                                                   plan->play};
                    }
                };
            },
            now);
    }
}

std::optional<Referee::Due> Referee::next_due() const {
    std::optional<Due> next;
    const auto consider = [&](Due due) { next = next && next->time <= due.time ? next : due; };
    if (table_.phase == Phase::countdown) {
        consider({start_, Due::Kind::start});
    }
    if (answer_by_) {
        consider({*answer_by_, Due::Kind::no_answer});
    }
    if (has_news_) {
        consider({news_rate_.next(), Due::Kind::news});
    }
    for (int seat = 0; seat < seats(); ++seat) {
        const Player& player = table_.players[seat];
        const SeatState& state = seat_states_[seat];
        if (player.frozen_until) {
            consider({start_ + *player.frozen_until, Due::Kind::thaw, seat});
        }
        if (state.plan && player.state == Player::State::playing) {
            consider({start_ + state.plan->time, Due::Kind::robot, seat});
        }
        if (state.kept_until) {
            consider({*state.kept_until, Due::Kind::time_out, seat});
        }
    }
    return next;
}

std::optional<Instant> Referee::wake_at() const {
    const std::optional<Due> due = next_due();
    return due ? std::optional(due->time) : std::nullopt;
}

/// Each thing happens at its own time, however late the call comes.
void Referee::tick(Instant now) {
    for (std::optional<Due> due = next_due(); due && due->time <= now; due = next_due()) {
        switch (due->kind) {
        case Due::Kind::start: start_match(due->time); break;
        case Due::Kind::robot: move_robot(due->seat, due->time); break;
        case Due::Kind::no_answer: unseat_the_silent(due->time); break;
        case Due::Kind::news: tell_news(due->time); break;
        case Due::Kind::thaw:
            table_.players[due->seat].frozen_until.reset();
            tell_table(due->time);
            break;
        case Due::Kind::time_out:
            vacate(due->seat, due->time);
            tell_table(due->time);
            break;
        }
        advance_phase(due->time);
    }
}

/// Moves on to the next phase, if what has happened calls for it.
void Referee::advance_phase(Instant now) {
    end_if_finished(now);
    const auto holds_up = [](const Player& player) {
        return player.kind == Player::Kind::person && player.presence == Player::Presence::here &&
               !player.wants_rematch;
    };
    const bool rematches = table_.phase == Phase::over && table_.leader() &&
                           std::ranges::none_of(table_.players, holds_up);
    if (rematches) {
        clear_for_rematch();
        tell_table(now);
    }
    if (table_.phase == Phase::waiting &&
        seats() >= (rematches ? fewest_seats : table_.terms.seats)) {
        count_down(now);
    }
}

/// Robots do not play on by themselves.
void Referee::end_if_finished(Instant now) {
    if (!match_ || has_told_record_) {
        return;
    }
    bool is_finished = true;
    for (int seat = 0; seat < seats(); ++seat) {
        const SeatState& state = seat_states_[seat];
        if (!state.rival && table_.players[seat].state == Player::State::playing) {
            if (table_.is_decided && !state.plays_on) {
                match_->stop(seat, clock(now));
                tell_table(now);
            } else {
                is_finished = false;
            }
        }
    }
    if (is_finished) {
        match_->end(clock(now));
        has_told_record_ = true;
        thinking_.reset();
        tell_table(now);
        const MatchRecord record = match_->record();
        for (const auto& listener : audience()) {
            tell_record(listener.first, record);
        }
        config_.keep(record);
    }
}

void Referee::deal_next(Instant now) {
    dealing_ = std::make_shared<CancelToken>();
    deal_aside(
        config_, table_.terms, now,
        [this, wanted = std::weak_ptr(dealing_)](std::optional<Deal> deal, Instant dealt_at) {
            if (wanted.expired()) {
                return;
            }
            dealing_.reset();
            next_deal_ = std::move(deal);
            if (const std::optional<Terms> before = std::exchange(dealt_terms_, std::nullopt);
                !next_deal_ && before) {
                table_.terms = *before;
                tell_table(dealt_at);
                deal_next(dealt_at);
            } else if (!next_deal_) {
                tell_all(Refusal::no_board);
            } else if (seats() >= fewest_seats) {
                count_down(dealt_at);
            }
        });
}

void Referee::count_down(Instant now) {
    if (!next_deal_) {
        if (!dealing_) {
            deal_next(now);
        }
    } else if (table_.terms.has_countdown) {
        table_.phase = Phase::countdown;
        start_ = now + countdown_time;
        tell_news(now);
    } else {
        start_match(start_ = now);
    }
}

void Referee::start_match(Instant now) {
    thinking_ = std::make_shared<CancelToken>();
    table_.match = static_cast<std::int64_t>(config_.entropy() >> 12) + 1; // JSON can hold it.
    ++table_.matches;
    match_.emplace(table_, *std::exchange(next_deal_, std::nullopt));
    tell_table(now);
    for (const auto& [id, seat] : audience()) {
        tell_board(id, seat);
    }
    for (int seat = 0; seat < seats(); ++seat) {
        if (SeatState& state = seat_states_[seat]; state.rival) {
            state.robot = std::make_shared<Robot>(
                state.rival->bot > 0
                    ? make_bot(state.rival->bot, match_->deal().start, config_.entropy())
                    : make_ghost(state.rival->pace, match_->deal()));
            state.plan.reset();
            move_robot(seat, now);
        }
    }
}

} // namespace mines::together
