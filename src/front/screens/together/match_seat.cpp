#include "match_seat.hpp"

namespace mines::screens {

MatchSeat::MatchSeat(Context& context, play::SeatRequest request, Instant now)
    : session(context.profile, std::move(request), now),
      live(*this, context.look, context.settings), look_(context.look) {}

const ShownBoard& MatchSeat::board() const {
    return ending_ ? static_cast<const ShownBoard&>(*ending_) : view().board();
}

bool MatchSeat::is_playing() const {
    return !session.fault() && view().me() != nullptr &&
           view().me()->state == Player::State::playing;
}

bool MatchSeat::may_lose_seat() const {
    return view().me() != nullptr && !view().me()->wants_rematch &&
           !session.route().is_hosted_here &&
           std::ranges::any_of(table().players, [](const Player& player) {
               return player.wants_rematch && player.presence != Player::Presence::gone;
           });
}

void MatchSeat::send(Move move, Instant now) {
    if (session.play(move, now)) {
        last_move_ = move.at;
    } else if (can_move()) {
        live.idle = board().face_at(move.at) == Face::exploded
                        ? IdleMove{look_.words("line.is_hit")}
                        : explain_idle(look_, board(), move);
    }
}

void MatchSeat::catch_up(Instant now) {
    const bool awaits_cells = !view().unanswered().empty();
    const auto before = awaits_cells ? std::optional(board().view()) : std::nullopt;
    const bool was_over = view().table() && board().is_over();
    session.catch_up(now);
    if (!view().table()) {
        return;
    }
    follow_match();
    if (before && (board().view() != *before || (board().is_over() && !was_over))) {
        live.show_change(last_move_, *before, now);
    }
    session.move_cursor(cursor_, now);
}

void MatchSeat::ask_for(const Terms& terms, Instant now) {
    asked_for_ = terms;
    session.ask(terms, now);
}

void MatchSeat::follow_match() {
    const Terms& terms = table().terms;
    if (std::exchange(level_, terms.level) != terms.level) {
        cursor_ = terms.level.size.centre();
        live.game_changed();
    }
    // The cursor stays where it was put during the countdown.
    if (const auto last = std::exchange(match_, table().match); last != match_) {
        cursor_ = last == 0 ? cursor_ : table().terms.level.size.centre();
        hits_.clear();
        latest_hit_.reset();
        ending_.reset();
        live.board_changed();
        if (const auto asked = match_ != 0 ? std::exchange(asked_for_, std::nullopt) : std::nullopt;
            asked && (asked->level != terms.level || asked->dealing != terms.dealing)) {
            live.idle = {look_.words("match.terms_kept")};
        }
    }
    hits_.resize(table().players.size());
    for (int seat = 0; seat < std::ssize(hits_); ++seat) {
        if (const int hits = table().players[seat].hits; std::exchange(hits_[seat], hits) < hits) {
            latest_hit_ = seat;
        }
    }
    if (view().record() && !ending_ && table().rules().shares_board) {
        ending_ = game_at_end(view().record()->board_of(0));
    }
}

} // namespace mines::screens
