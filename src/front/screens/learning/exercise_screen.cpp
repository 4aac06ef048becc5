#include "exercise_screen.hpp"

#include "front/screens/board/cursor_keys.hpp"
#include "front/screens/widgets/list.hpp"
#include "game/learn/wording.hpp"
#include "game/settings/key_block.hpp"
#include "game/words/figures.hpp"

namespace mines::screens {
namespace {

constexpr Key beginner_key{U'1'};

} // namespace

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
    if (runner.is_at_milestone() && context.look.difficulty_of(key) == 0) {
        return {true, Request{request::Kind::play, beginner}};
    }
    if (action == Action::new_game ||
        (!can_move() && list_action(context.look, key) == Action::reveal)) {
        runner.finish(now);
        return go_on(now);
    }
    const bool shows_ruling_proof = ruling_ && ruling_->proof && (is_wrong() || !can_move());
    const bool shows_proof =
        shows_ruling_proof || example() != nullptr || (hint_ && hint_->cell == cursor());
    if (action == Action::hint && is_wrong() && !has_more_steps_) {
        clear_answers(); // The mistake has been explained, so the key now gives help.
    } else if (action == Action::hint && shows_proof) {
        ruling_ = is_wrong() || !can_move() ? ruling_ : std::nullopt;
        ++reading_.turns;
        return {};
    }
    if (!can_move()) {
        return {};
    }
    // What was said stays while the cursor moves, so that it can be followed.
    if (live_.move_cursor(key)) {
        live_.idle = {};
    } else if (!live_.act(key, now) && action == Action::hint && example() == nullptr) {
        clear_answers();
        hint_ = runner.hint();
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
    learn::Ruling ruling;
    live_.idle = {};
    live_.show_move(move, now, [&] {
        ruling = runner.try_move(move, now);
        return ruling.kind == learn::Ruling::Kind::allowed;
    });
    // A move that does nothing leaves the proof where the player had read to.
    if (ruling.kind == learn::Ruling::Kind::misses_start) {
        live_.idle = {learn::ruling_text(context.look.words, ruling)};
    } else if (ruling.kind != learn::Ruling::Kind::idle) {
        clear_answers();
        ruling_ = std::move(ruling);
        // Only the next drawing can tell whether the whole proof fits on one page.
        has_more_steps_ = ruling_->proof.has_value();
    } else if (move.verb == Verb::flag && board().face_at(move.at) == Face::flag) {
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
    has_more_steps_ = page.has_more_steps;
    page.notes.push_back(message_of(live_.idle.reason.empty() ? context.remark : live_.idle.reason,
                                    Role::text, Need::useful));
    live_.show_touches(page);
    live_.draw(canvas, page);
}

void ExerciseScreen::show_proof_of(BoardPage& page, const solver::Hint& proof,
                                   const std::string& lead) const {
    Reading reading = reading_;
    reading.names_pattern = runner.has_taught(proof.pattern);
    reading.comes_round = !is_wrong();
    show_hint(page, context.look, proof, reading, lead);
}

void ExerciseScreen::show_success(BoardPage& page) const {
    const words::Words& words = context.look.words;
    const learn::Lesson* const lesson = runner.lesson();
    const std::string closing = lesson != nullptr ? learn::closing_text(words, *lesson) : "";
    const std::string why = learn::ruling_text(words, *ruling_);
    page.cursor.reset();
    page.notes.push_back(note_of(learn::praise_text(words, runner), Role::good));
    if (const std::string clicked = learn::clicked_text(words, runner); !clicked.empty()) {
        page.cursor = runner.puzzle()->clicked.at;
        page.notes.push_back(note_of(clicked, Role::accent));
    }
    if (example() != nullptr) {
        show_proof(page, context.look, *example(), {.turns = reading_.turns, .starts_at_end = true},
                   "", {});
    } else if (ruling_->proof && closing.empty()) {
        show_proof_of(page, *ruling_->proof, why);
    } else {
        page.notes.push_back(note_of(words.sentences(std::array{why, closing})));
    }
    if (runner.is_at_milestone() && context.look.difficulty_of(beginner_key) &&
        !context.look.is_tapped) {
        page.notes.push_back(note_of(words("course.play_now", context.look.label(beginner_key)),
                                     Role::accent, Need::useful));
    }
}

void ExerciseScreen::show_answers(BoardPage& page) const {
    const Look& look = context.look;
    const words::Words& words = look.words;
    const learn::Lesson* const lesson = runner.lesson();
    const std::string idea = lesson != nullptr ? learn::lesson_text(words, *lesson) : "";
    const Span task{lesson != nullptr
                        ? learn::task_text(words, *lesson, exercise->board(),
                                           {look.label(step_actions, 0), look.label(Action::reveal),
                                            look.label(Action::flag)})
                        : learn::task_text(words, *runner.puzzle()),
                    Role::accent};
    if (!can_move()) {
        show_success(page);
    } else if (is_wrong()) {
        page.notes.push_back(note_of(words("drill.wrong"), Role::bad));
        const std::string why = learn::ruling_text(words, *ruling_);
        ruling_->proof ? show_proof_of(page, *ruling_->proof, why)
                       : page.notes.push_back(note_of(why));
        page.notes.push_back(
            note_with_marks(look, page, example() == nullptr ? task : Span(), Need::extra));
    } else if (example() != nullptr) {
        show_proof(page, look, *example(), {reading_.turns, true}, idea, task);
    } else {
        const bool shows_hint = hint_ && board().has_started();
        const Need need = shows_hint ? Need::extra : Need::essential;
        page.notes.push_back(note_of(idea, Role::text, need));
        // In a game, hints lead to safe cells, so the player may be about to open this one.
        const bool is_on_mine = shows_hint && hint_->is_mine && hint_->cell == cursor();
        page.notes.push_back(
            is_on_mine ? note_of(words("hint.flag_it", look.label(Action::flag)), Role::accent)
                       : note_with_marks(look, page, task, need));
        if (shows_hint) {
            show_proof_of(page, *hint_, "");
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
        const bool plays = runner.is_at_milestone() && look.difficulty_of(beginner_key);
        page.tips = {tip_for(look, "tip.next", Key::enter),
                     plays ? tip_for(look, "tip.beginner", beginner_key) : Tip()};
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
