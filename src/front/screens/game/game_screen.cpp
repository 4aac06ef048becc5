#include "front/screens/coach/shortest_way.hpp"
#include "front/screens/dialogs/dialogs.hpp"
#include "game/play/dealer.hpp"
#include "game/settings/key_block.hpp"
#include "game_screens.hpp"
#include "mines/formats/game_id.hpp"
#include "solo_game.hpp"

#include <utility>

namespace mines::screens {
namespace {

class GameScreen final : public Screen {
public:
    explicit GameScreen(Context& context)
        : context_(context), game_(context), paused_(game_.session().is_under_way()) {}

    Next press(Key key, Instant now) override {
        if (game_.holds_off(key, now) ||
            (is_busy() && takes_while_busy(key) && board().move_cursor(key))) {
            return {};
        }
        if (const std::optional<int> difficulty = context_.look.difficulty_of(key);
            difficulty && game_.board().is_over()) {
            return {true, Request{request::Kind::play,
                                  standard_levels_in(game_.board().size().shape)[*difficulty]}};
        }
        // Once the game is over, these two take their keys back from the two-handed block.
        const std::optional<Action> bound = context_.look.keys.action_of(key);
        const bool looks_back =
            game_.board().is_over() && (bound == Action::drill || bound == Action::shortest);
        const std::optional<Action> action = looks_back ? bound : board().action_of(key);
        const SoloGame::Prompt prompt = game_.take_prompt();
        if (action == Action::menu) {
            return {.close = true};
        }
        if (paused_) {
            resume(now);
        } else if (board().move_cursor(key)) {
            return {};
        } else if (key == Key::enter && prompt.has_offer) {
            game_.accept_offer(now);
        } else if (key == Key::enter && !game_.can_move()) {
            game_.deal_again(Action::new_game, false, now);
        } else if (looks_back || (!board().act(key, now) && action)) {
            return act(*action, action == prompt.second_press, now);
        }
        return {};
    }

    Next point(const MouseReport& report, Instant now) override {
        if (!paused_) {
            board().point(report, now);
        } else if (report.kind == MouseReport::Kind::release) {
            resume(now);
        }
        return {};
    }

    void draw(Canvas& canvas, Instant now) override {
        game_.display.draw(canvas, game_.session(), paused_, game_.prompts(), now);
    }

    [[nodiscard]] std::optional<Instant> wake_at(Instant now) const override {
        return game_.display.next_frame(game_.session().clock(), now);
    }

    [[nodiscard]] bool takes_key(Key key) const override {
        return settings::block_key(context_.settings, key).has_value();
    }

    [[nodiscard]] bool refuses_repeat() const override { return game_.has_news(); }
    [[nodiscard]] bool is_busy() const override { return game_.is_dealing(); }
    [[nodiscard]] bool takes_while_busy(Key key) const override {
        return std::ranges::count(step_actions, game_.display.board.action_of(key)) > 0;
    }

    void tick(Instant now) override { game_.tick(now); }

    void enter(Instant now) override {
        if (const play::Session* const before = std::exchange(reviewed_, nullptr);
            before != nullptr && before != &game_.session()) {
            game_.display.game_changed(game_.session());
        }
        if (!paused_) {
            resume(now);
        }
    }

    void leave(Instant now) override {
        board().stop();
        has_hung_up_ ? game_.session().leave_in_view(now) : game_.session().pause(now);
    }

    /// The far end of a dropped link goes on showing the board.
    void hang_up() override { has_hung_up_ = true; }

    void suspend(Instant now) override {
        game_.take_prompt();
        leave(now);
        paused_ = game_.can_move();
    }

private:
    [[nodiscard]] LiveBoard& board() { return game_.display.board; }

    Next act(Action action, bool confirmed, Instant now) {
        switch (action) {
        case Action::hint:
        case Action::odds: game_.help(action, confirmed, now); break;
        case Action::undo: game_.undo(confirmed, now); break;
        case Action::pause: suspend(now); break;
        case Action::new_game:
        case Action::retry: game_.deal_again(action, confirmed, now); break;
        case Action::review:
        case Action::hardest:
        case Action::shortest:
        case Action::drill:
        case Action::share: return look_back(action);
        case Action::faster:
        case Action::slower: board().idle = {context_.look.words("idle.in_replay")}; break;
        default: break;
        }
        return {};
    }

    Next look_back(Action action) {
        const Size size = game_.board().size();
        if (!game_.board().is_over()) {
            board().idle = {context_.look.words("idle.after_game")};
        } else if (!game_.can_look_back()) {
            return {};
        } else if (action == Action::shortest) {
            return {.open = shortest_way_or_remark(context_, game_.session().recording())};
        } else if (action == Action::review || action == Action::hardest) {
            reviewed_ = &game_.session();
            return {.open = ToReplay{game_.session().recording(), true, action == Action::hardest}};
        } else if (action == Action::drill) {
            return {.open = drill_of({game_.display.coach.overlooked()})};
        } else if (const auto& daily = game_.display.daily()) {
            return {.open = share_screen(context_, *daily)};
        } else if (formats::has_game_id(size)) {
            return {.open = share_screen(context_, game_.session().recording())};
        } else {
            board().idle = {context_.look.words("idle.no_game_id")};
        }
        return {};
    }

    void resume(Instant now) {
        paused_ = false;
        context_.remark.clear(); // Any key resumes, so none was idle.
        game_.resume(now);
    }

    Context& context_;
    SoloGame game_;
    bool paused_;
    bool has_hung_up_ = false;
    const play::Session* reviewed_ = nullptr; // The review may play on, in another session.
};

} // namespace

std::unique_ptr<Screen> game_screen(Context& context) {
    return std::make_unique<GameScreen>(context);
}

} // namespace mines::screens
