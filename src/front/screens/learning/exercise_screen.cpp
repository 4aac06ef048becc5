#include "exercise_screen.hpp"

#include "front/screens/widgets/list.hpp"
#include "game/learn/wording.hpp"
#include "game/settings/key_block.hpp"
#include "game/words/figures.hpp"

namespace mines::screens {

const solver::Hint* ExerciseScreen::example() const {
    const learn::Lesson* const lesson = runner.lesson();
    return lesson != nullptr && lesson->example ? &*lesson->example : nullptr;
}

void ExerciseScreen::show_exercise() {
    live_.game_changed();
    clear_answers();
    has_news_ = true;
}

void ExerciseScreen::clear_answers() {
    ruling_.reset();
    hint_.reset();
    reading_ = {};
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
        runner.finish(now);
        return go_on(now);
    }
    const bool shows_proof = ruling_ && ruling_->proof && (ruling_->is_wrong() || !can_move());
    if (action == Action::hint &&
        (shows_proof || example() != nullptr || (hint_ && hint_->cell == cursor()))) {
        ruling_ = shows_proof ? ruling_ : std::nullopt;
        ++reading_.turns;
        return {};
    }
    if (!can_move()) {
        return {};
    }
    // What was said stays while the cursor moves, so that it can be followed.
    if (live_.move_cursor(key)) {
        live_.idle = {};
    } else if (!live_.act(key, now) && action == Action::hint) {
        clear_answers();
        hint_ = exercise->hint();
        cursor() = hint_->cell;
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
        ruling_ = runner.try_move(move, now);
        return ruling_->kind == learn::Ruling::Kind::allowed;
    });
    if (ruling_->is_wrong()) {
        live_.idle = {};
    } else if (move.verb == Verb::flag && board().face_at(move.at) == Face::flag &&
               ruling_->kind == learn::Ruling::Kind::idle) {
        live_.idle = {context.look.words("drill.flag_stays")};
    }
    has_news_ = has_news_ || exercise->is_solved();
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
    page.time = runner.drill ? page.time : "";
    offer(page);
    live_.show_effect(page, now);
    show_answers(page);
    page.notes.push_back(note_of(live_.idle.reason.empty() ? context.remark : live_.idle.reason,
                                 Role::text, Need::useful));
    live_.show_touches(page);
    live_.draw(canvas, page);
}

void ExerciseScreen::show_answers(BoardPage& page) const {
    const Look& look = context.look;
    const words::Words& words = look.words;
    const learn::Lesson* const lesson = runner.lesson();
    const std::string idea = lesson != nullptr ? learn::lesson_text(words, *lesson) : "";
    const std::string task = lesson != nullptr
                                 ? learn::task_text(words, *lesson, words::Pointing::by_highlight)
                                 : learn::task_text(words, *runner.puzzle());
    if (ruling_ && (ruling_->is_wrong() || !can_move())) {
        if (can_move()) {
            page.notes.push_back(note_of(words("drill.wrong"), Role::bad));
        } else {
            page.cursor.reset();
            page.notes.push_back(note_of(learn::praise_text(words, runner), Role::good));
        }
        const std::string why = learn::ruling_text(words, *ruling_);
        ruling_->proof ? show_hint(page, look, *ruling_->proof, reading_, why)
                       : page.notes.push_back(note_of(why));
        page.notes.push_back(
            note_of(can_move() && example() == nullptr ? task : "", Role::accent, Need::extra));
    } else if (example() != nullptr) {
        show_proof(page, look, *example(), {reading_.turns, true}, idea, {task, Role::accent});
    } else {
        const bool shows_hint = hint_ && board().has_started();
        page.notes.push_back(note_of(idea, Role::text, shows_hint ? Need::extra : Need::essential));
        page.notes.push_back(
            note_of(task, Role::accent, shows_hint ? Need::extra : Need::essential));
        if (shows_hint) {
            show_hint(page, look, *hint_, reading_);
        }
    }
}

void ExerciseScreen::offer(BoardPage& page) const {
    const Look& look = context.look;
    if (can_move()) {
        live_.offer_moves(page, Need::extra);
        page.tips.push_back(tip_for(look, "tip.hint", Action::hint, Need::useful));
        page.more_tips.push_back(tip_for(look, "tip.skip", Action::new_game, Need::useful));
    } else {
        page.tips = {tip_for(look, "tip.next", Key::enter)};
    }
    page.last_tips = {tip_for(look, "tip.back", Key::escape)};
}

std::optional<Instant> ExerciseScreen::wake_at(Instant now) const {
    const std::optional<Instant> frame = live_.next_frame(now);
    if (!exercise || !can_move() || !runner.drill) {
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

} // namespace mines::screens
