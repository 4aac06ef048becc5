#pragma once

#include "front/screens/board/ending_guard.hpp"
#include "game_display.hpp"

namespace mines::screens {

/// The full screen's seat at a solo game. It passes moves on to `play::Solo` and shows the answers.
/// Its own part is to ask for a second press where a slip of the finger could cost a game.
class SoloGame final : public Seat {
public:
    /// Something said to the player, which the next key answers or dismisses.
    struct Prompt {
        std::string text;
        std::optional<Action> second_press;
        bool has_offer = false; ///< Enter takes the rules that were offered.
    };

    explicit SoloGame(Context& context);

    /// The context keeps the session, so that the menu can go back to it.
    [[nodiscard]] play::Session& session() const { return *context_.solo.session; }

    [[nodiscard]] const ShownBoard& board() const override { return session().board(); }
    [[nodiscard]] Millis elapsed(Instant now) const override {
        return session().clock().elapsed(now);
    }
    [[nodiscard]] Position& cursor() const override { return session().cursor; }
    [[nodiscard]] bool can_move() const override { return session().can_move(); }
    void send(Move move, Instant now) override;

    /// Removes the prompt, the hint and the remark that the last key brought, and gives the prompt.
    Prompt take_prompt();
    /// `confirmed` is true for the second press that a prompt asked for.
    void help(Action action, bool confirmed, Instant now);
    void undo(bool confirmed, Instant now);
    void deal_again(Action action, bool confirmed, Instant now);
    void accept_offer(Instant now);
    void resume(Instant now);
    /// False while the mines must stay hidden, which the page then says.
    [[nodiscard]] bool can_look_back() const { return !context_.solo.can_look_back().refusal; }
    void tick(Instant now);

    /// True for a key that was probably meant for the game that has just ended. Ask for every key.
    [[nodiscard]] bool holds_off(Key key, Instant now);
    [[nodiscard]] bool is_dealing() const { return dealing_ != nullptr; }
    /// Nothing has been pressed since the board or its news appeared.
    [[nodiscard]] bool has_news() const { return has_news_; }
    [[nodiscard]] std::vector<Span> prompts() const;

    GameDisplay display;

private:
    void make_move(Move move, Instant now, play::Dealt dealt);
    void show_new_game();
    void guard_if_ended(Instant now);
    void ask(const char* question, Action second_press);
    bool is_done(const play::Answer& answer);
    bool may_help(Action action, bool confirmed);
    [[nodiscard]] bool is_beside_block(std::optional<Action> action) const;

    Context& context_;
    Prompt prompt_;
    bool has_news_ = false;
    EndingGuard ending_guard_;
    play::Worker::Ticket dealing_;
};

} // namespace mines::screens
