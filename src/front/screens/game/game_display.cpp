#include "game_display.hpp"

#include "celebration.hpp"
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
    ending_ = context_.solo.ending();
    const bool is_lost = session.game().status() == Status::lost;
    const bool is_first_loss = is_lost && learn::is_first_loss(context_.profile, session.id());
    const std::set<std::string> lessons =
        is_first_loss ? learn::lessons_done(context_.profile) : std::set<std::string>();
    mentions_course_ =
        is_first_loss && lessons.empty() &&
        std::ranges::count(session.recording().log, Entry::Kind::undo, &Entry::kind) == 0;
    if (is_lost) {
        coach.ask_for_verdict(
            session.recording(), [is_first_loss, lessons](solver::Pattern pattern) {
                return !is_first_loss || lessons.contains(std::string(name_of(pattern)));
            });
    }
    constexpr int largest_graded = 10'000; // A larger board would hold up the result.
    demands_.reset();
    fewest_clicks_.forget();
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
    // The clock of a game that goes on in another terminal may be stopped there.
    BoardPage page = board.page(canvas, paused || session.is_taken_over(), now);
    show_header(page, context_.look, session, now);
    if (paused) {
        offer_while_paused(page, context_);
        page.notes.push_back(note_of(session.unranked() == Unranked::interrupted
                                         ? context_.look.words("unranked.interrupted")
                                         : "",
                                     Role::text, Need::useful));
    } else if (session.can_move()) {
        offer_in_play(page, context_, board);
        show_play(page, session, prompts, now);
    } else {
        const bool has_figures = context_.settings.figures && session.result();
        const int fewest =
            has_figures ? fewest_clicks_.of(session.recording(), context_.worker) : 0;
        offer_at_end(page, context_, session.game(),
                     {coach.overlooked().has_value(), ending_.daily.has_value(),
                      has_figures && demands_ && demands_->hardest, fewest > 0});
        session.result() ? show_ending(page, session, fewest, prompts, now) : void();
    }
    show_warnings(page, context_, session);
    board.draw(canvas, page);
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
    if (!coach.has_answer()) {
        show_pace_if_wanted(page, session, now);
    }
    show_answers(page, prompts, true, now);
    if (!coach.has_answer()) {
        show_next_step(page, context_, session, board.is_in_flag_mode());
        if (daily_grade_) {
            page.notes.push_back(note_of(learn::daily_grade_text(context_.look.words, daily_grade_),
                                         Role::text, Need::useful));
        }
    }
}

void GameDisplay::show_ending(BoardPage& page, const play::Session& session, int fewest_clicks,
                              const std::vector<Span>& prompts, Instant now) const {
    const Look& look = context_.look;
    const bool is_lost = session.game().status() == Status::lost;
    const bool shows_figures = context_.settings.figures && !session.hides_mines();
    if (is_lost) {
        show_headline(page, look, *session.result());
    } else {
        show_win(page, look, session, ending_, !shows_figures || page.layout.has_panel());
    }
    if (const std::string needed = words::needed_guesses_text(look.words, session.recording());
        !needed.empty()) {
        page.notes.front().parts.push_back({{needed}});
    }
    if (shows_figures) {
        show_figures(page, look, *session.result(), session.recording(), session.game(),
                     fewest_clicks, Need::essential);
    } else if (is_lost && !page.layout.has_panel()) {
        show_share_cleared(page, look, session.game());
    }
    if (shows_figures && demands_) {
        page.notes.push_back(
            note_of(learn::demands_text(look.words, *demands_), Role::muted, Need::useful));
    }
    // Under the board there is room for the figures or for the reason of a loss, but not for both.
    show_answers(page, prompts, !shows_figures || page.layout.is_roomy(), now);
    if (const std::optional<play::DailyResult>& daily = ending_.daily) {
        page.notes.push_back(note_of(words::daily_line(look.words, *daily->first_try, daily->place,
                                                       daily->players, daily->streak),
                                     Role::text, Need::useful));
    }
    if (!is_lost) {
        (shows_figures ? show_standing : show_form)(page, look, session, ending_);
    } else if (mentions_course_) {
        page.notes.push_back(note_of(look.words("course.mention"), Role::text, Need::useful));
    } else if (!shows_figures && page.layout.has_panel()) {
        show_share_cleared(page, look, session.game());
    }
}

/// Shows what the latest key brought: an effect, the coach's answer, a question or a remark.
void GameDisplay::show_answers(BoardPage& page, const std::vector<Span>& prompts, bool with_coach,
                               Instant now) const {
    board.show_effect(page, now);
    if (with_coach) {
        coach.decorate(page);
    }
    for (const Span& prompt : prompts) {
        if (!prompt.text.empty()) {
            page.notes.push_back(message_of(prompt.text, prompt.role));
        }
    }
    // Why a key did nothing is not worth moving the board for.
    if (const std::string& why = board.idle.reason.empty() ? context_.remark : board.idle.reason;
        !why.empty()) {
        page.notes.push_back(message_of(why, Role::text, Need::useful));
    }
    board.show_touches(page);
}

/// The best game is read only once this one has begun, so start-up never waits for it.
void GameDisplay::show_pace_if_wanted(BoardPage& page, const play::Session& session, Instant now) {
    if (context_.settings.pace) {
        if (session.game().has_started() && !std::exchange(has_read_pace_, true)) {
            best_pace_ = best_pace(context_.profile, session);
        }
        show_pace(page, context_.look, session, best_pace_, now);
    }
}

} // namespace mines::screens
