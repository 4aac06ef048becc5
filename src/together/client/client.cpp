#include "client.hpp"

#include "library/solver/deal/dealer.hpp"

namespace mines::together {

namespace {

constexpr Millis between_dials{1000};
constexpr std::size_t most_unanswered = 200;

Fault no_board_for(const Terms& terms) {
    const std::optional<Dealing> nearest = solver::nearest_grade(
        {.level = terms.level, .dealing = terms.dealing}, terms.level.size.centre(), 0);
    return nearest ? Fault("deal.try_grade", dimensions_of(terms.level),
                           rules_of(terms.dealing).name, rules_of(*nearest).name)
                   : Fault("refused.no_board");
}

} // namespace

Client::Client(Route route, Hello hello, std::vector<Rival> rivals, Instant now)
    : route_(std::move(route)), hello_(std::move(hello)), outbox_(rivals.begin(), rivals.end()) {
    dial(now);
}

void Client::dial(Instant now) {
    link_ = route_.dial();
    lines_ = LineBuffer(longest_server_line);
    dialled_at_ = now;
    is_welcome_ = false;
    link_->send(encode(ClientMessage(hello_)));
}

void Client::catch_up(Instant now) {
    if (link_) {
        read(now);
    }
    if (link_ && !is_welcome_ && now >= dialled_at_ + time_for_welcome) {
        link_ended(Link::State::unreachable, now);
    }
    if (!link_ && !fault_ && now >= dialled_at_ + between_dials) {
        dial(now);
    }
    flush(now);
}

std::optional<Instant> Client::wake_at() const {
    if (fault_) {
        return std::nullopt;
    }
    if (!link_ || !is_welcome_) {
        return dialled_at_ + (link_ ? time_for_welcome : between_dials);
    }
    return outbox_.empty() ? std::nullopt : std::optional(rate_.next());
}

void Client::read(Instant now) {
    const Link::Arrival arrival = link_->take();
    lines_.add(arrival.bytes);
    try {
        for (std::optional<std::string> line; link_ && (line = lines_.next());) {
            if (!is_heartbeat(*line)) {
                take(read_server_message(*line), now);
            }
        }
        require_valid(!link_ || !lines_.is_too_long());
    } catch (const Fault& fault) {
        fail(view_.table() || route_.address.empty() ? fault
                                                     : Fault("net.not_a_table", route_.address));
    }
    if (arrival.state == Link::State::wrong_code) {
        take(Refusal::wrong_code, now);
    } else if (arrival.state == Link::State::not_tls && !view_.table()) {
        fail(Fault("net.not_a_table", route_.address));
    } else if (link_ && arrival.state != Link::State::open) {
        link_ended(arrival.state, now);
    }
}

void Client::take(const ServerMessage& message, Instant now) {
    if (const auto* const refusal = std::get_if<Refusal>(&message)) {
        // A stall can make a hello late, which is no reason to give a kept seat up.
        const bool was_late =
            is_reconnecting() && (*refusal == Refusal::bad_message || *refusal == Refusal::busy);
        was_late ? link_ended(Link::State::unreachable, now) : fail(fault_of(*refusal));
        if (view_.table() && (*refusal == Refusal::closed || *refusal == Refusal::wrong_code)) {
            lost_referee(now);
        }
        return;
    }
    if (const auto* const welcome = std::get_if<Welcome>(&message)) {
        require_valid(!std::exchange(is_welcome_, true));
        hello_.ticket = welcome->ticket;
        links_closed_before_welcome_ = 0;
        if (std::exchange(lost_at_, std::nullopt)) { // Some moves may not have got through.
            view_.start_over();
            outbox_.assign(view_.unanswered().begin(), view_.unanswered().end());
            cursor_.reset();
        }
    } else {
        require_valid(is_welcome_);
        view_.take(message, now);
        require_valid(hello_.watches == (view_.me() == nullptr));
        hello_.code = view_.table()->code;
        // An older referee knows no grades, and would deal any board.
        if (const std::optional<Terms> asked = std::exchange(hello_.opens, std::nullopt);
            asked && asked->dealing != view_.table()->terms.dealing) {
            fail(fault_of(Refusal::version));
            return;
        }
    }
    heard(message, now);
}

Fault Client::fault_of(Refusal refusal) const {
    const bool is_nearby = route_.address.empty();
    const bool was_seated = view_.table().has_value();
    switch (refusal) {
    case Refusal::version: return Fault(is_nearby ? "refused.version_nearby" : "refused.version");
    case Refusal::wrong_code:
        return Fault(is_nearby || was_seated ? "match.table_closed" : "refused.wrong_code");
    case Refusal::too_many_tries: return Fault("refused.too_many_tries");
    case Refusal::full:
        return was_seated ? Fault(is_reconnecting() ? "match.seat_lost" : "match.no_answer")
                          : Fault("refused.full");
    case Refusal::busy: return Fault("refused.busy");
    case Refusal::no_board:
        return no_board_for(was_seated ? view_.table()->terms : hello_.opens.value_or(Terms()));
    case Refusal::replaced: return Fault("refused.replaced");
    case Refusal::closed: return Fault(is_nearby ? "match.table_closed" : "match.host_gone");
    default: return Fault("refused.dropped");
    }
}

/// A tunnel accepts a connection even when the host behind it has gone, and then shuts it. A
/// referee that is just ending does the same, so it takes three such links to show that nobody is
/// there.
void Client::link_ended(Link::State state, Instant now) {
    constexpr int enough_closed_links = 3;
    link_.reset();
    links_closed_before_welcome_ += !is_welcome_ && state == Link::State::closed ? 1 : 0;
    is_nobody_there_ =
        state == Link::State::absent || links_closed_before_welcome_ >= enough_closed_links;
    const bool is_nearby = route_.address.empty();
    if (view_.table()) {
        lost_at_ = lost_at_.value_or(now);
        // Between machines it may be a tunnel that has gone, and that can come back.
        const bool is_final =
            is_nobody_there_ && (is_nearby || view_.table()->phase != Phase::playing);
        if (is_final || view_.table()->phase == Phase::over || now - *lost_at_ >= time_to_return) {
            fail(Fault(is_nearby ? "match.referee_gone" : "match.host_gone"));
        }
        if (fault_ || is_nobody_there_) {
            lost_referee(now);
        }
    } else if (!is_nobody_there_ && !is_welcome_ && state == Link::State::closed) {
        dial(now);
    } else if (route_.spare) {
        route_.dial = std::exchange(route_.spare, nullptr);
        route_.is_hosted_here = true;
        dial(now);
    } else {
        const char* const nearby = is_nobody_there_ ? "match.no_referee" : "match.referee_silent";
        fail(is_nearby ? Fault(nearby) : Fault("net.unreachable", route_.address));
    }
}

void Client::fail(Fault fault) {
    fault_ = std::move(fault);
    link_.reset();
}

void Client::flush(Instant now) {
    std::string bytes;
    for (; link_ && is_welcome_ && !outbox_.empty() && rate_.next() <= now; outbox_.pop_front()) {
        rate_.spend(now);
        bytes += encode(outbox_.front());
    }
    if (!bytes.empty()) {
        link_->send(std::move(bytes));
    }
}

bool Client::can_move() const {
    const Player* const me = view_.me();
    return !fault_ && me != nullptr && me->state == Player::State::playing && !me->frozen_until &&
           view_.board().has_started() && view_.unanswered().size() < most_unanswered;
}

bool Client::play(Move move, Instant now) {
    const std::vector<Play> plays =
        can_move() ? view_.board().plays_for(move) : std::vector<Play>();
    for (const Play play : plays) {
        view_.expect(play);
        outbox_.emplace_back(play);
        cursor_ = play.at;
    }
    flush(now);
    return !plays.empty();
}

void Client::move_cursor(Position at, Instant now) {
    if (can_move() && view_.table()->rules().shares_board && std::exchange(cursor_, at) != at) {
        std::erase_if(outbox_, [](const ClientMessage& old) {
            return std::holds_alternative<Cursor>(old) && !std::get<Cursor>(old).points;
        });
        ask(Cursor{at}, now);
    }
}

bool Client::point(Position at, Instant now) {
    const bool can_point = can_move() && view_.table()->rules().shares_board;
    if (can_point) {
        ask(Cursor{.at = *(cursor_ = at), .points = true}, now);
    }
    return can_point;
}

void Client::ask(const ClientMessage& request, Instant now) {
    if (request == ClientMessage(TableCommand::rematch) || std::holds_alternative<Terms>(request)) {
        view_.consent_to_match();
    }
    outbox_.push_back(request);
    flush(now);
}

void Client::leave(Instant now) {
    if (link_ && is_welcome_) {
        link_->send(encode(ClientMessage(TableCommand::leave)));
        link_->linger();
        read(now);
    }
    fail(fault_.value_or(Fault("match.hung_up")));
}

void Client::hang_up() {
    if (route_.is_hosted_here) {
        return;
    }
    if (link_ && is_welcome_ && !view_.unanswered().empty()) { // The player has seen them made.
        link_->close();
        link_->linger();
    }
    fail(fault_.value_or(Fault("match.hung_up")));
}

} // namespace mines::together
