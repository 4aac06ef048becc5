#include "game_screen.hpp"

#include "cursor.hpp"
#include "game_page.hpp"
#include "help_screen.hpp"
#include "mines/play/dealer.hpp"
#include "replay_screen.hpp"

#include <utility>

namespace mines::ui {
namespace {

/// After this much play, a key that would end the game must be pressed twice.
constexpr std::chrono::seconds worth_keeping{10};

class GameScreen final : public Screen {
public:
    explicit GameScreen(Context& context) : context_(context), paused_(session().is_under_way()) {}

    Next press(Key key, Instant now) override {
        const std::optional<Action> action = context_.look.keys.action_of(key);
        const std::optional<Action> asked = std::exchange(asked_, std::nullopt);
        note_ = {};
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
        if (const auto place = steering_.steer(action, session().game(), session().cursor)) {
            session().cursor = *place;
            view_.steady = false;
        } else if (action == Action::review && session().game().is_over()) {
            return {.open = replay_screen(context_, session().recording())};
        } else if (key == Key::enter && !session().can_move()) {
            act(Action::new_game, false, now);
        } else if (action) {
            act(*action, action == asked, now);
        }
        return {};
    }

    Next click(Click click, Instant now) override {
        asked_.reset();
        note_ = {};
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
        page.messages.push_back(note_);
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

    void tick(Instant now) override { session().tick(now); }
    void enter(Instant now) override { set_paused(paused_, now); }
    void leave(Instant now) override { session().pause(now); }
    void suspend(Instant now) override { set_paused(session().can_move(), now); }

private:
    [[nodiscard]] play::Session& session() const { return *context_.session; }

    void act(Action action, bool confirmed, Instant now) {
        const bool on_number = session().game().view().is_open(session().cursor);
        switch (action) {
        case Action::reveal: make_move(on_number ? Verb::chord : Verb::reveal, now); break;
        case Action::flag: make_move(Verb::flag, now); break;
        case Action::chord: make_move(Verb::chord, now); break;
        case Action::undo:
            if (session().can_undo() && may_help(action, confirmed)) {
                session().undo(now);
                steering_.forget_visits();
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
        if (session().needs_deal(verb, at)) {
            session().lay(play::deal(session().rules(), session().recording().seed, at));
        }
        if (verb == Verb::flag && session().game().view().is_open(at)) {
            session().flag_around(at, now);
        } else {
            session().play(verb, at, now);
        }
        steering_.forget_visits();
    }

    void deal_again(Action action, bool confirmed, Instant now) {
        if (!confirmed && session().is_under_way() &&
            session().clock().elapsed(now) >= worth_keeping) {
            ask(action, action == Action::retry ? "game.confirm_retry" : "game.confirm_new");
            return;
        }
        session().abandon(now);
        const Recording& last = session().recording();
        context_.start(action == Action::retry ? play::same_board(last) : play::next_game(last));
        steering_.forget_visits();
    }

    /// These keys lie next to the cursor keys, and a slip must not cost a ranked game.
    bool may_help(Action action, bool confirmed) {
        if (session().is_ranked() && !confirmed) {
            ask(action, "game.confirm_help");
            return false;
        }
        return true;
    }

    void ask(Action action, std::string_view question) {
        asked_ = action;
        note_ = {context_.look.tip(question, action), Role::warning};
    }

    void set_paused(bool paused, Instant now) {
        paused_ = paused;
        if (paused) {
            session().pause(now);
        } else {
            session().resume(now);
        }
    }

    Context& context_;
    bool paused_;
    BoardView view_;
    Steering steering_;
    std::optional<Action> asked_; // Waits for its second press.
    Message note_;                // Shown until the next key.
};

} // namespace

std::unique_ptr<Screen> game_screen(Context& context) {
    return std::make_unique<GameScreen>(context);
}

std::unique_ptr<Screen> start_game(Context& context, Level level) {
    context.start(play::new_game(settings::rules_for(context.settings, level),
                                 std::exchange(context.seed, std::nullopt)));
    return game_screen(context);
}

} // namespace mines::ui
