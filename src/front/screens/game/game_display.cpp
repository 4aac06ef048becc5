#include "game_display.hpp"

#include "front/screens/board/result.hpp"
#include "game/learn/course.hpp"
#include "game/learn/wording.hpp"
#include "game/words/tables.hpp"
#include "game_page.hpp"

#include <utility>

namespace mines::screens {

void GameDisplay::game_changed(const play::Session& session) {
    has_read_pace_ = false;
    best_pace_.reset();
    board.game_changed();
    coach.show_odds(false);
    board_changed(session);
}

void GameDisplay::board_changed(const play::Session& session) {
    coach.board_changed();
    daily_grade_ = session.recording().day > 0 && !session.game().has_started()
                       ? learn::grade_of(session.recording())
                       : std::nullopt;
    shows_figures = false;
    ending_ = context_.solo.ending();
    mentions_course_ =
        session.game().status() == Status::lost &&
        std::ranges::count(session.recording().log, Entry::Kind::undo, &Entry::kind) == 0 &&
        learn::should_mention_course(context_.profile, session.id());
    if (session.game().status() == Status::lost) {
        coach.ask_for_verdict(session.recording());
    }
    constexpr int largest_graded = 10'000; // A larger board would hold up the result.
    demands_.reset();
    grading_.reset();
    if (session.game().is_over() && session.game().size().area() <= largest_graded) {
        grading_ = context_.worker.submit(
            [game = session.recording()](const play::Worker::Stop* stop) {
                return learn::demands_of(game, stop);
            },
            [this](std::optional<learn::Demands> demands, Instant) {
                demands_ = std::move(demands);
            });
    }
}

void GameDisplay::draw(Canvas& canvas, const play::Session& session, bool paused,
                       const std::vector<Span>& prompts, Instant now) {
    BoardPage page = board.page(canvas, paused, now);
    show_header(page, context_.look, session, now);
    if (paused) {
        offer_while_paused(page, context_);
    } else {
        session.can_move()
            ? offer_in_play(page, context_.look, board)
            : offer_at_end(page, context_, session.game(),
                           {coach.overlooked().has_value(), ending_.daily.has_value(),
                            offers_hardest_step(page, session)});
        session.result() ? show_ending(page, session, prompts, now)
                         : show_play(page, session, prompts, now);
    }
    show_warnings(page, context_, session);
    board.draw(canvas, page);
}

/// Where room is short it takes the place of the game ID, and only for someone who asked for logic.
bool GameDisplay::offers_hardest_step(const BoardPage& page, const play::Session& session) const {
    return demands_ && demands_->hardest &&
           (page.layout.is_roomy() ||
            (rules_of(session.rules().dealing).is_no_guess && !ending_.daily));
}

std::optional<Instant> GameDisplay::next_frame(const play::Clock& clock, Instant now) const {
    const std::optional<Instant> frame = board.next_frame(now);
    if (!clock.is_running()) {
        return frame;
    }
    constexpr Millis second{1000};
    return std::min(frame.value_or(Instant::max()), now + second - clock.elapsed(now) % second);
}

void GameDisplay::show_play(BoardPage& page, const play::Session& session,
                            const std::vector<Span>& prompts, Instant now) {
    show_start(page, context_.look, session.game(), session.rules().start);
    show_pace_if_wanted(page, session, now);
    const std::size_t notes = page.notes.size();
    show_answers(page, prompts, now);
    if (session.can_move() && page.notes.size() == notes) {
        show_next_step(page, context_, session, board.is_in_flag_mode());
        if (daily_grade_) {
            page.notes.push_back(note_of(learn::daily_grade_text(context_.look.words, daily_grade_),
                                         Role::text, Need::useful));
        }
    }
}

void GameDisplay::show_ending(BoardPage& page, const play::Session& session,
                              const std::vector<Span>& prompts, Instant now) const {
    const Look& look = context_.look;
    const bool is_lost = session.game().status() == Status::lost;
    show_headline(page, look, session, ending_.standing);
    if (!is_lost || !shows_figures) {
        show_answers(page, prompts, now);
    }
    if (ending_.daily) {
        page.notes.push_back(
            note_of(words::daily_line(look.words, *ending_.daily->first_try, ending_.daily->place,
                                      ending_.daily->players, ending_.daily->streak),
                    Role::text, Need::useful));
    }
    if (mentions_course_ && !shows_figures) {
        page.notes.push_back(note_of(look.words("course.mention"), Role::text, Need::useful));
    }
    if (is_lost && !shows_figures) {
        if (!mentions_course_ || !page.layout.has_panel()) { // A first loss has enough to say.
            show_share_cleared(page, look, session.game());
        }
        return;
    }
    show_figures(page, look, *session.result(), session.recording(), session.game());
    if (demands_) {
        page.notes.push_back(note_of(learn::demands_text(look.words, *demands_), Role::muted,
                                     is_grade(demands_->grade) ? Need::useful : Need::extra));
    }
}

/// What the latest key brought.
void GameDisplay::show_answers(BoardPage& page, const std::vector<Span>& prompts,
                               Instant now) const {
    board.show_effect(page, now);
    coach.decorate(page);
    for (const Span& prompt : prompts) {
        if (!prompt.text.empty()) {
            page.notes.push_back(note_of(prompt.text, prompt.role));
        }
    }
    // It is not worth moving the board for.
    if (const std::string& why = board.idle.reason.empty() ? context_.remark : board.idle.reason;
        !why.empty()) {
        page.notes.push_back(note_of(why, Role::text, Need::useful));
    }
    board.show_touches(page);
}

/// The best game is read only once this one has begun, so start-up never waits for it.
void GameDisplay::show_pace_if_wanted(BoardPage& page, const play::Session& session, Instant now) {
    if (context_.settings.pace && page.layout.is_roomy()) {
        if (session.game().has_started() && !std::exchange(has_read_pace_, true)) {
            best_pace_ = best_pace(context_.profile, session);
        }
        show_pace(page, context_.look, session, best_pace_, now);
    }
}

} // namespace mines::screens
