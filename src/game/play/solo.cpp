#include "solo.hpp"

#include "dealer.hpp"
#include "mines/core/playback.hpp"

namespace mines::play {
namespace {

/// It never tells whether the mines moved.
const char* remark_on(const solver::Decree& decree) {
    if (decree.fate == Fate::undecided) {
        return decree.mines_to_flag.empty() ? "fair.let_stand" : "fair.flagged";
    }
    return decree.fate == Fate::spared ? "fair.spared" : nullptr;
}

} // namespace

Verdict verdict_on(const Recording& lost, const Worker::Stop* stop) {
    const solver::Budget budget(solver::Budget::in_play, stop);
    const solver::Judgement judgement = solver::verdict_on(lost, budget);
    return {judgement, solver::reason_for(lost, Playback(lost).length() - 1, judgement, budget)};
}

std::function<Dealt(const Worker::Stop*)> Solo::dealer_for(Move move) const {
    if (!session->needs_deal(move.verb, move.at)) {
        if (!solver::has_fair_guesses(session->rules()) || !session->can_move() ||
            session->game().targets_of(move).empty()) {
            return nullptr;
        }
        return [game = session->recording(), move](const Worker::Stop* stop) {
            return Dealt{.decree = solver::decree_for(game, move, stop)};
        };
    }
    return [rules = session->rules(), seed = session->recording().seed,
            move](const Worker::Stop* stop) {
        Dealt dealt{is_too_large_to_be_fair(rules) ? std::nullopt
                                                   : try_deal(rules, seed, move.at, stop)};
        dealt.offer = dealt.layout ? std::nullopt : rules_to_offer(rules, seed, move.at, stop);
        return dealt;
    };
}

void Solo::turn_to(std::unique_ptr<Session> next) {
    offer_.reset();
    session = std::move(next);
}

Answer Solo::play(Move move, Instant now, Dealt dealt) {
    using enum Answer::Kind;
    offer_ = dealt.offer;
    if (!session->can_move()) {
        return {game_is_over};
    }
    if (Answer quota = check_quota(now); quota.refusal) {
        return quota;
    }
    if (session->misses_start(move.verb, move.at)) {
        return {too_early};
    }
    if (session->needs_deal(move.verb, move.at)) {
        if (!dealt.layout) {
            return {no_board, refusal_to_deal(session->rules(), offer_)};
        }
        session->lay(std::move(*dealt.layout));
    }
    const bool changed = move.verb == Verb::flag && session->game().view().is_open(move.at)
                             ? session->flag_around(move.at, now)
                             : session->play(move.verb, move.at, now, dealt.decree);
    if (session->is_taken_over()) {
        return {game_is_over};
    }
    return {.kind = changed ? done : idle,
            .remark = session->can_move() ? remark_on(dealt.decree) : nullptr};
}

Answer Solo::undo(Instant now) {
    Answer answer = session->can_undo() ? check_quota(now) : Answer{Answer::Kind::idle};
    if (answer.kind == Answer::Kind::done) {
        session->undo(now);
    }
    return answer;
}

Answer Solo::can_help(Instant now) const {
    if (!session->can_be_helped()) {
        return {session->can_move() ? Answer::Kind::too_early : Answer::Kind::game_is_over};
    }
    return check_quota(now);
}

// NOLINTNEXTLINE(readability-make-member-function-const): it changes the session that it owns.
Answer Solo::accept_help(Instant now) {
    Answer answer = can_help(now);
    if (answer.kind == Answer::Kind::done) {
        session->note_help(now);
    }
    return answer;
}

void Solo::accept_offer(Instant now) {
    const Position cursor = session->cursor;
    start_over(new_game(offer_.value()), now);
    session->cursor = cursor;
}

bool Solo::is_in_daily_try() const {
    return session->recording().day > 0 && is_unaided(session->unranked()) &&
           session->is_under_way();
}

Answer Solo::play_again(bool same, Instant now) {
    Answer answer = same ? can_look_back() : Answer();
    if (const Recording& last = session->recording(); !answer.refusal) {
        start_over(same ? same_board(last)
                        : next_game(last, settings::rules_for(settings_, last.rules.level)),
                   now);
    }
    return answer;
}

Answer Solo::can_look_back() const {
    return session->hides_mines() ? Answer{Answer::Kind::not_saved, Fault("game.mines_hidden")}
                                  : Answer();
}

Ending Solo::ending() const {
    Ending ending{.daily = finished_daily()};
    if (session->game().status() != Status::won) {
        return ending;
    }
    const Contest contest = contest_of(session->recording());
    if (session->is_ranked()) {
        ending.standing =
            profile_
                .ask([&](store::Store& store) {
                    return store.standing(session->id(), store::GameQuery::leaders(contest));
                })
                .or_empty();
    }
    ending.form =
        profile_.ask([&](store::Store& store) { return store.form(contest, profile_.player); })
            .or_empty();
    return ending;
}

std::optional<DailyResult> Solo::finished_daily() const {
    const int day = session->recording().day;
    if (day <= 0 || !session->game().is_over()) {
        return std::nullopt;
    }
    const DailyResult daily = daily_result(profile_, day).or_empty();
    return daily.is_finished() && daily.first_try->id == session->id() ? std::optional(daily)
                                                                       : std::nullopt;
}

Answer Solo::check_quota(Instant now) const {
    std::optional<Fault> refusal = profile_.over_quota(now);
    return {refusal ? Answer::Kind::over_quota : Answer::Kind::done, refusal};
}

void Solo::start_over(Recording next, Instant now) {
    session->abandon(now);
    turn_to(std::make_unique<Session>(profile_, std::move(next)));
}

} // namespace mines::play
