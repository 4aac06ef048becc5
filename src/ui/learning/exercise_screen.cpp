#include "exercise_screen.hpp"

#include "learn/wording.hpp"
#include "settings/key_block.hpp"
#include "text/figures.hpp"
#include "ui/coach/proof_marks.hpp"
#include "ui/widgets/list.hpp"

namespace mines::ui {

void ExerciseScreen::begin(const Recording& position, learn::Goal goal, Position cursor,
                           Instant now) {
    exercise.emplace(position, goal, now);
    cursor_ = cursor;
    live_.game_changed();
    clear_answers();
    has_news_ = true;
}

void ExerciseScreen::clear_answers() {
    ruling_.reset();
    hint_.reset();
    live_.idle = {};
}

Next ExerciseScreen::press(Key key, Instant now) {
    const std::optional<Action> action = live_.action_of(key);
    has_news_ = false;
    if (action == Action::menu || key == Key::escape) {
        return {.close = true};
    }
    if (!exercise) {
        return {};
    }
    if (action == Action::new_game ||
        (!can_move() && list_action(context.look, key) == Action::reveal)) {
        return go_on(now);
    }
    if (!can_move()) {
        return {};
    }
    // What was said stays while the cursor moves, so that it can be followed.
    if (live_.move_cursor(key)) {
        live_.idle = {};
    } else if (!live_.act(key, now) && action == Action::hint) {
        clear_answers();
        exercise->game().cursor = cursor_;
        hint_ = exercise->hint();
        cursor_ = hint_->cell;
    }
    return {};
}

Next ExerciseScreen::point(const MouseReport& report, Instant now) {
    if (exercise) {
        live_.point(report, now);
    }
    return {};
}

void ExerciseScreen::send(Move move, Instant now) {
    clear_answers();
    live_.show_move(move, now, [&] {
        ruling_ = exercise->try_move(move, now);
        return ruling_->kind == learn::Ruling::Kind::allowed;
    });
    if (ruling_->is_wrong()) {
        live_.idle = {};
    } else if (move.verb == Verb::flag && board().face_at(move.at) == Face::flag &&
               ruling_->kind == learn::Ruling::Kind::idle) {
        live_.idle = {context.look.words("drill.flag_stays")};
    }
    if (exercise->is_solved()) {
        has_news_ = true;
        solved(*exercise, now);
    }
}

void ExerciseScreen::draw(Canvas& canvas, Instant now) {
    if (!exercise) {
        draw_without_board(canvas);
        return;
    }
    const Look& look = context.look;
    BoardPage page = live_.page(canvas, false, now);
    show_start(page, look, board(), exercise->game().rules().start);
    describe(page);
    if (exercise->is_solved()) {
        page.cursor.reset();
        page.notes = {
            note_of(look.words("drill.right", text::exact_time(elapsed(now))), Role::good)};
    } else if (hint_ || (ruling_ && ruling_->is_wrong())) {
        page.notes.front().need = Need::extra; // The answer matters more than the task.
    }
    live_.show_effect(page, now);
    show_answers(page);
    live_.show_touches(page);
    offer(page);
    live_.draw(canvas, page);
}

void ExerciseScreen::show_answers(BoardPage& page) const {
    const Look& look = context.look;
    if (hint_) {
        page.notes.push_back(note_of(
            learn::hint_text(look.words, *hint_, exercise->board(), text::Pointing::by_highlight)));
        mark_proof(page, look, *hint_);
    } else if (ruling_ && (ruling_->is_wrong() || exercise->is_solved())) {
        if (ruling_->is_wrong()) {
            page.notes.push_back(note_of(look.words("drill.wrong"), Role::bad));
        }
        page.notes.push_back(note_of(learn::ruling_text(look.words, *ruling_, board().view(),
                                                        text::Pointing::by_highlight)));
        page.notes.back().starts_paragraph = !ruling_->is_wrong();
        if (ruling_->proof) {
            mark_proof(page, look, *ruling_->proof);
        }
    }
    page.notes.push_back(note_of(live_.idle.reason.empty() ? context.remark : live_.idle.reason,
                                 Role::text, Need::useful));
}

void ExerciseScreen::offer(BoardPage& page) const {
    const Look& look = context.look;
    if (can_move()) {
        page.tips = {tip_for(look, "tip.move", step_actions, Need::useful),
                     tip_for(look, "tip.reveal", Action::reveal),
                     tip_for(look, "tip.flag", Action::flag),
                     tip_for(look, "tip.hint", Action::hint, Need::useful)};
        if (context.settings.mouse) {
            page.more_tips.push_back(
                tip_for(look, "tip.flag_mode", Action::flag_mode, Need::extra));
            page.more_tips.back().is_on = live_.is_in_flag_mode();
        }
        page.more_tips.push_back(tip_for(look, "tip.skip", Action::new_game, Need::useful));
    } else {
        page.tips = {tip_for(look, "tip.next", Key::enter)};
    }
    page.last_tips = {tip_for(look, "tip.back", Key::escape)};
}

std::optional<Instant> ExerciseScreen::wake_at(Instant now) const {
    const std::optional<Instant> frame = live_.next_frame(now);
    if (!exercise || !can_move()) {
        return frame;
    }
    constexpr Millis second{1000};
    return std::min(frame.value_or(Instant::max()), now + second - elapsed(now) % second);
}

bool ExerciseScreen::takes_key(Key key) const {
    return exercise && settings::block_key(context.settings, key);
}

void ExerciseScreen::enter(Instant now) {
    if (exercise) {
        exercise->run_clock(true, now);
    }
}

void ExerciseScreen::leave(Instant now) {
    live_.stop();
    if (exercise) {
        exercise->run_clock(false, now);
    }
}

} // namespace mines::ui
