#include "game_screen.hpp"

#include "../board/cursor_keys.hpp"
#include "../screens/help_screen.hpp"
#include "../screens/replay_screen.hpp"
#include "../screens/share_screen.hpp"
#include "ending_guard.hpp"
#include "game_display.hpp"
#include "mines/play/dealer.hpp"
#include "mines/settings/internal/key_block.hpp"

#include <utility>

namespace mines::ui {
namespace {

/// After this much play, a key that would end the game must be pressed twice.
constexpr std::chrono::seconds worth_keeping{10};

class GameScreen final : public Screen {
public:
    explicit GameScreen(Context& context)
        : context_(context), paused_(session().is_under_way()), display_(context) {}

    Next press(Key key, Instant now) override {
        const auto block = settings::block_key(context_.settings, key);
        const std::optional<Action> action =
            block ? std::nullopt : context_.look.keys.action_of(key);
        if (ending_guard_.holds(now) && (key == Key::enter || is_beside_block(action))) {
            return {};
        }
        const Prompt prompt = take_prompt();
        if (action == Action::menu) {
            return {.close = true};
        }
        if (action == Action::help) {
            return {.open = help_screen(context_)};
        }
        if (paused_) {
            resume(now);
            return {};
        }
        if (!action && cursor_keys_.take_digit(key)) {
            return {};
        }
        if (const auto place = cursor_keys_.steer(action, session().game(), session().cursor)) {
            session().cursor = *place;
            display_.hides_cursor = display_.view.steady = false;
        } else if (block) {
            act_beside_cursor(*block, now);
        } else if (key == Key::enter && prompt.offer) {
            accept_offer(*prompt.offer, now);
        } else if (key == Key::enter && !session().can_move()) {
            deal_again(Action::new_game, false, now);
        } else if (action) {
            return act(*action, action == prompt.second_press, now);
        }
        return {};
    }

    Next point(const MouseReport& report, Instant now) override {
        const bool is_release = report.kind == MouseReport::Kind::release;
        if (paused_) {
            if (is_release) {
                resume(now);
            }
            return {};
        }
        if (display_.view.scroll(report)) {
            session().cursor = display_.view.within_sight(session().cursor);
            return {};
        }
        const std::optional<Move> move =
            mouse_.take(report, display_.view.geometry(), session().game());
        if (move && session().can_move()) {
            take_prompt();
            session().cursor = move->at;
            display_.view.steady = true;
            make_move(*move, now);
        }
        return {};
    }

    void draw(Canvas& canvas, Instant now) override {
        display_.draw(
            canvas, mouse_, paused_,
            {{prompt_.text, Role::warning}, {dealing_ ? context_.look.words("deal.busy") : ""}},
            now);
    }

    [[nodiscard]] std::optional<Instant> wake_at(Instant now) const override {
        return display_.next_frame(now);
    }
    [[nodiscard]] bool takes_key(Key key) const override {
        return settings::block_key(context_.settings, key).has_value();
    }
    [[nodiscard]] bool refuses_repeat() const override { return just_shown_; }
    [[nodiscard]] bool is_busy() const override { return dealing_ != nullptr; }
    void tick(Instant now) override {
        if (session().can_move()) {
            session().tick(now);
            guard_if_ended(now);
        }
    }
    void enter(Instant now) override {
        if (!paused_) {
            resume(now);
        }
    }
    void leave(Instant now) override {
        mouse_.let_go();
        display_.stop();
        session().pause(now);
    }
    void suspend(Instant now) override {
        take_prompt();
        leave(now);
        paused_ = session().can_move();
    }

private:
    /// Something said to the player, which the next key answers or dismisses.
    struct Prompt {
        std::string text;
        std::optional<Action> second_press;
        std::optional<Level> offer;
    };

    [[nodiscard]] play::Session& session() const { return *context_.session; }

    /// The retry key lies next to the two-handed block, where it is hit by mistake.
    [[nodiscard]] bool is_beside_block(std::optional<Action> action) const {
        return action == Action::retry && !context_.key_was_clicked &&
               context_.settings.key_preset != settings::KeyPreset::standard;
    }

    void ask(const char* question, Action second_press) {
        prompt_ = {context_.look.tip(question, second_press), second_press};
        just_shown_ = true;
    }

    Prompt take_prompt() {
        dealing_.reset();
        display_.coach.drop_hint();
        display_.idle = {};
        just_shown_ = false;
        return std::exchange(prompt_, {});
    }

    Next act(Action action, bool confirmed, Instant now) {
        const Position at = session().cursor;
        switch (action) {
        case Action::reveal: reveal_or_chord(at, now); break;
        case Action::flag: make_move({Verb::flag, at}, now); break;
        case Action::chord: make_move({Verb::chord, at}, now); break;
        case Action::flag_mode: mouse_.flag_mode = !mouse_.flag_mode; break;
        case Action::hint:
        case Action::odds: help(action, confirmed, now); break;
        case Action::undo: undo(confirmed, now); break;
        case Action::pause: suspend(now); break;
        case Action::new_game:
        case Action::retry: deal_again(action, confirmed, now); break;
        case Action::review:
        case Action::share:
            if (session().game().is_over()) {
                return {.open = action == Action::review
                                    ? review_screen(context_, session().recording())
                                    : share_screen(context_, session().recording())};
            }
            display_.idle = {context_.look.words("idle.after_game")};
            break;
        case Action::faster:
        case Action::slower: display_.idle = {context_.look.words("idle.in_replay")}; break;
        default: break;
        }
        return {};
    }

    void act_beside_cursor(settings::BlockKey key, Instant now) {
        const Position at{session().cursor.row + key.offset.row,
                          session().cursor.column + key.offset.column};
        if (!session().game().size().contains(at)) {
            display_.idle = {context_.look.words("idle.off_board")};
        } else {
            key.flags ? make_move({Verb::flag, at}, now) : reveal_or_chord(at, now);
        }
    }

    void reveal_or_chord(Position at, Instant now) {
        make_move({session().game().view().is_open(at) ? Verb::chord : Verb::reveal, at}, now);
    }

    /// False, with the reason shown, while a guest has stored more than the host allows.
    bool may_store(Instant now) {
        const auto wait =
            std::chrono::ceil<std::chrono::seconds>(context_.keeper.wait_for_ration(now));
        if (wait.count() > 0) {
            prompt_ = {context_.look.words("game.too_fast", wait.count())};
        }
        return wait.count() == 0;
    }

    void make_move(Move move, Instant now) {
        if (!session().can_move() || !may_store(now)) {
            return;
        }
        if (session().misses_start(move.verb, move.at)) {
            prompt_ = {context_.look.words("game.start_marked")};
        } else if (session().needs_deal(move.verb, move.at)) {
            deal(move.at);
        } else {
            play(move, now);
            guard_if_ended(now);
        }
    }

    void play(Move move, Instant now) {
        const Game& game = session().game();
        const bool flags = move.verb == Verb::flag;
        // Only an effect needs this copy, which on the largest board is a megabyte.
        const auto before =
            !flags && display_.shows_effects() ? std::optional(game.view()) : std::nullopt;
        if (flags && game.view().is_open(move.at) ? session().flag_around(move.at, now)
                                                  : session().play(move.verb, move.at, now)) {
            board_changed();
            if (before) {
                display_.cells_opened(move.at, *before, now);
            }
        } else if (session().can_move()) {
            display_.idle = explain_idle(context_.look, game, move);
        }
    }

    /// By a move, or by being taken over. Keys that were meant for it may be on their way.
    void guard_if_ended(Instant now) {
        if (!session().can_move()) {
            ending_guard_.raise(now);
            just_shown_ = true;
        }
    }

    /// The reveal is made, and the clock starts, when the layout arrives.
    void deal(Position first) {
        dealing_ = context_.worker.submit(
            [rules = session().rules(), seed = session().recording().seed,
             first](const play::Worker::Stop* stop) {
                return play::try_deal(rules, seed, first, stop);
            },
            [this, first](std::optional<Layout> layout, Instant now) {
                dealing_.reset();
                if (layout) {
                    session().lay(std::move(*layout));
                    make_move({Verb::reveal, first}, now);
                    return;
                }
                const Level level = session().rules().level;
                const std::optional<Level> fewer = play::with_fewer_mines(level, first);
                prompt_ = {.text = context_.look.words(fewer ? "deal.offer" : "deal.none",
                                                       dimensions_of(level),
                                                       fewer.value_or(level).mines),
                           .offer = fewer};
                just_shown_ = true;
            });
    }

    void accept_offer(Level fewer_mines, Instant now) {
        Rules rules = session().rules();
        rules.level = fewer_mines;
        const Position first = session().cursor;
        start_over(play::new_game(rules), now);
        session().cursor = first;
    }

    void help(Action action, bool confirmed, Instant now) {
        if (action == Action::odds && display_.coach.shows_odds()) {
            display_.coach.show_odds(false);
        } else if (!session().can_be_helped()) {
            display_.idle = {session().can_move() ? context_.look.words("game.no_help_yet") : ""};
        } else if (may_store(now) && may_help(action, confirmed)) {
            session().note_help(now);
            action == Action::hint ? display_.coach.ask_for_hint() : display_.coach.show_odds(true);
        }
    }

    void undo(bool confirmed, Instant now) {
        if (!session().can_undo()) {
            display_.idle = {context_.look.words("line.nothing_to_undo")};
        } else if (may_store(now) && may_help(Action::undo, confirmed)) {
            session().undo(now);
            board_changed();
        }
    }

    /// These keys lie next to the cursor keys, and a slip must not cost a ranked game.
    bool may_help(Action action, bool confirmed) {
        if (session().is_ranked() && !confirmed) {
            ask("game.confirm_help", action);
            return false;
        }
        return true;
    }

    void deal_again(Action action, bool confirmed, Instant now) {
        const bool retry = action == Action::retry;
        const Recording& last = session().recording();
        const bool is_daily_try = last.day > 0 && session().is_ranked();
        const bool may_be_slip =
            is_beside_block(action) || session().clock().elapsed(now) >= worth_keeping;
        if (!confirmed && session().is_under_way() &&
            (is_daily_try || (may_be_slip && !context_.settings.quick_restart))) {
            const char* const question = retry ? "game.confirm_retry" : "game.confirm_new";
            ask(is_daily_try ? "game.confirm_daily" : question, action);
        } else {
            start_over(retry ? play::same_board(last)
                             : play::next_game(
                                   last, settings::rules_for(context_.settings, last.rules.level)),
                       now);
        }
    }

    void start_over(Recording next, Instant now) {
        session().abandon(now);
        context_.start(std::move(next));
        mouse_ = {};
        ending_guard_ = {};
        cursor_keys_.forget_visits();
        display_.game_changed();
    }

    void board_changed() {
        cursor_keys_.forget_visits();
        display_.board_changed();
    }

    void resume(Instant now) {
        paused_ = false;
        // Any key resumes, so none was idle.
        context_.remark.clear();
        // Until the mines are laid, no reveal can hurt.
        just_shown_ = session().recording().layout != nullptr;
        session().resume(now);
    }

    Context& context_;
    bool paused_;
    bool just_shown_ = false; // Nothing has been pressed since the board or its news appeared.
    GameDisplay display_;
    BoardMouse mouse_;
    CursorKeys cursor_keys_;
    Prompt prompt_;
    EndingGuard ending_guard_;
    play::Worker::Ticket dealing_;
};

} // namespace

std::unique_ptr<Screen> game_screen(Context& context) {
    return std::make_unique<GameScreen>(context);
}

std::unique_ptr<Screen> start_game(Context& context, Level level) {
    context.remember(level);
    context.start(play::new_game(settings::rules_for(context.settings, level),
                                 std::exchange(context.seed, std::nullopt)));
    return game_screen(context);
}

std::unique_ptr<Screen> start_daily(Context& context) {
    const int today = play::day_of(std::chrono::system_clock::now());
    context.session = play::daily_session(context.keeper, today, context.settings.question_marks);
    return game_screen(context);
}

} // namespace mines::ui
