#include "game_screen.hpp"

#include "coach.hpp"
#include "cursor.hpp"
#include "game_page.hpp"
#include "help_screen.hpp"
#include "mines/play/dealer.hpp"
#include "replay_screen.hpp"
#include "share_screen.hpp"
#include "widgets.hpp"

#include <utility>

namespace mines::ui {
namespace {

/// After this much play, a key that would end the game must be pressed twice.
constexpr std::chrono::seconds worth_keeping{10};

class GameScreen final : public Screen {
public:
    explicit GameScreen(Context& context)
        : context_(context), paused_(session().is_under_way()), coach_(context) {
        coach_.board_changed();
    }

    Next press(Key key, Instant now) override {
        const std::optional<Action> action = context_.look.keys.action_of(key);
        const Prompt prompt = take_prompt();
        if (action == Action::menu) {
            return {.close = true};
        }
        if (action == Action::help) {
            return {.open = help_screen(context_)};
        }
        if (paused_) {
            set_paused(false, now);
            return {};
        }
        if (!action && steering_.take_digit(key)) {
            return {};
        }
        view_.steady = false;
        if (const auto place = steering_.steer(action, session().game(), session().cursor)) {
            session().cursor = *place;
        } else if (action == Action::review && session().game().is_over()) {
            return {.open = review_screen(context_, session().recording())};
        } else if (action == Action::share && session().game().is_over()) {
            return {.open = share_screen(context_, session().recording())};
        } else if (key == Key::enter && prompt.offer) {
            Rules rules = session().rules();
            rules.level = *prompt.offer;
            const Position first = session().cursor;
            start_over(play::new_game(rules), now);
            session().cursor = first;
        } else if (key == Key::enter && !session().can_move()) {
            act(Action::new_game, false, now);
        } else if (action) {
            act(*action, action == prompt.second_press, now);
        }
        return {};
    }

    Next click(Click click, Instant now) override {
        take_prompt();
        if (paused_) {
            set_paused(false, now);
        } else if (const auto cell = view_.cell_under(click.at)) {
            constexpr std::array by_button{Action::reveal, Action::chord, Action::flag};
            session().cursor = *cell;
            view_.steady = true;
            act(by_button[static_cast<std::size_t>(click.button)], false, now);
        }
        return {};
    }

    void draw(Canvas& canvas, Instant now) override {
        BoardPage page = game_page(context_, paused_, canvas.width(), now);
        if (!paused_) {
            coach_.decorate(page, canvas.width());
        }
        for (std::string& line : notice_lines(context_.look, context_.notices, canvas.width())) {
            page.messages.push_back({std::move(line), Role::warning});
        }
        page.messages.push_back({prompt_.text, Role::warning});
        page.messages.push_back({dealing_ ? context_.look.words("deal.busy") : "", Role::muted});
        draw_board_page(canvas, context_.look, view_, page);
    }

    [[nodiscard]] std::optional<Instant> wake_at(Instant now) const override {
        const play::Clock& clock = session().clock();
        if (!clock.is_running()) {
            return std::nullopt;
        }
        constexpr Millis second{1000};
        return now + second - clock.elapsed(now) % second;
    }

    [[nodiscard]] bool is_busy() const override { return dealing_ != nullptr; }
    void tick(Instant now) override { session().tick(now); }
    void enter(Instant now) override { set_paused(paused_, now); }
    void leave(Instant now) override { session().pause(now); }
    void suspend(Instant now) override {
        take_prompt();
        set_paused(session().can_move(), now);
    }

private:
    /// Something said to the player, which the next key answers or dismisses.
    struct Prompt {
        std::string text;
        std::optional<Action> second_press;
        std::optional<Level> offer;
    };

    [[nodiscard]] play::Session& session() const { return *context_.session; }

    Prompt take_prompt() {
        dealing_.reset();
        coach_.drop_hint();
        return std::exchange(prompt_, {});
    }

    void act(Action action, bool confirmed, Instant now) {
        const bool on_number = session().game().view().is_open(session().cursor);
        switch (action) {
        case Action::reveal: make_move(on_number ? Verb::chord : Verb::reveal, now); break;
        case Action::flag: make_move(Verb::flag, now); break;
        case Action::chord: make_move(Verb::chord, now); break;
        case Action::hint:
        case Action::odds: help(action, confirmed, now); break;
        case Action::undo:
            if (session().can_undo() && may_help(action, confirmed)) {
                session().undo(now);
                board_changed();
            }
            break;
        case Action::pause: suspend(now); break;
        case Action::new_game:
        case Action::retry: deal_again(action, confirmed, now); break;
        default: break;
        }
    }

    void make_move(Verb verb, Instant now) {
        const Position at = session().cursor;
        if (session().misses_start(verb, at)) {
            prompt_ = {context_.look.words("game.start_marked")};
        } else if (session().needs_deal(verb, at)) {
            deal(at);
        } else if (verb == Verb::flag && session().game().view().is_open(at)
                       ? session().flag_around(at, now)
                       : session().play(verb, at, now)) {
            board_changed();
        }
    }

    /// The reveal is made, and the clock starts, when the layout arrives.
    void deal(Position first) {
        dealing_ = context_.worker.submit(
            [rules = session().rules(), seed = session().recording().seed,
             first](const play::Worker::Stop* stop) {
                return play::try_deal(rules, seed, first, stop);
            },
            [this](std::optional<Layout> layout, Instant now) {
                dealing_.reset();
                if (layout) {
                    session().lay(std::move(*layout));
                    make_move(Verb::reveal, now);
                    return;
                }
                const Level level = session().rules().level;
                const std::optional<Level> fewer = play::with_fewer_mines(level, session().cursor);
                prompt_ = {.text = context_.look.words(fewer ? "deal.offer" : "deal.none",
                                                       dimensions_of(level),
                                                       fewer.value_or(level).mines),
                           .offer = fewer};
            });
    }

    void help(Action action, bool confirmed, Instant now) {
        if (action == Action::odds && coach_.shows_odds()) {
            coach_.show_odds(false);
        } else if (!session().can_be_helped()) {
            prompt_ = {session().can_move() ? context_.look.words("game.no_help_yet") : ""};
        } else if (may_help(action, confirmed)) {
            session().note_help(now);
            action == Action::hint ? coach_.ask_for_hint() : coach_.show_odds(true);
        }
    }

    /// These keys lie next to the cursor keys, and a slip must not cost a ranked game.
    bool may_help(Action action, bool confirmed) {
        if (session().is_ranked() && !confirmed) {
            prompt_ = {context_.look.tip("game.confirm_help", action), action};
            return false;
        }
        return true;
    }

    void deal_again(Action action, bool confirmed, Instant now) {
        const bool retry = action == Action::retry;
        if (!confirmed && session().is_under_way() &&
            session().clock().elapsed(now) >= worth_keeping) {
            prompt_ = {context_.look.tip(retry ? "game.confirm_retry" : "game.confirm_new", action),
                       action};
        } else {
            const Recording& last = session().recording();
            start_over(retry ? play::same_board(last)
                             : play::next_game(
                                   last, settings::rules_for(context_.settings, last.rules.level)),
                       now);
        }
    }

    void start_over(Recording next, Instant now) {
        session().abandon(now);
        context_.start(std::move(next));
        steering_.forget_visits();
        coach_.show_odds(false);
    }

    void board_changed() {
        steering_.forget_visits();
        coach_.board_changed();
    }

    void set_paused(bool paused, Instant now) {
        paused_ = paused;
        paused ? session().pause(now) : session().resume(now);
    }

    Context& context_;
    bool paused_;
    BoardView view_;
    Steering steering_;
    Coach coach_;
    Prompt prompt_;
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
