#include "solo_game.hpp"

#include "game/settings/key_block.hpp"
#include "game/words/titles.hpp"

#include <utility>

namespace mines::screens {
namespace {

/// After this much play, a key that would end the game must be pressed twice.
constexpr std::chrono::seconds worth_keeping{10};

} // namespace

SoloGame::SoloGame(Context& context) : display(context, *this), context_(context) {
    display.board_changed(session());
}

void SoloGame::send(Move move, Instant now) {
    take_prompt();
    if (!can_move()) {
        return;
    }
    // Such a move is made, and a first reveal starts the clock, only when the dealer is done.
    if (const auto dealer = context_.solo.dealer_for(move)) {
        dealing_ =
            context_.worker.submit(dealer, [this, move](play::Dealt dealt, Instant dealt_at) {
                dealing_.reset();
                make_move(move, dealt_at, std::move(dealt));
            });
    } else {
        make_move(move, now, {});
    }
}

std::vector<Span> SoloGame::prompts() const {
    return {{prompt_.text, Role::warning},
            {dealing_ ? context_.look.words(board().has_started() ? "game.thinking" : "deal.busy")
                      : ""}};
}

void SoloGame::resume(Instant now) {
    has_news_ =
        session().recording().layout != nullptr; // Until the mines are laid, no reveal can hurt.
    session().resume(now);
}

void SoloGame::tick(Instant now) {
    if (can_move()) {
        session().tick(now);
        guard_if_ended(now);
    }
}

bool SoloGame::holds_off(Key key, Instant now) {
    // With two hands, the drill's key was one of the block's a moment ago.
    const bool is_block_key =
        !context_.key_was_clicked && settings::block_key(context_.settings, key);
    return board().is_over() && ending_guard_.holds(now) &&
           (key == Key::enter || is_block_key || context_.look.difficulty_of(key) ||
            is_beside_block(display.board.action_of(key)));
}

SoloGame::Prompt SoloGame::take_prompt() {
    dealing_.reset();
    display.coach.drop_hint();
    display.board.idle = {};
    has_news_ = false;
    return std::exchange(prompt_, {});
}

void SoloGame::make_move(Move move, Instant now, play::Dealt dealt) {
    using enum play::Answer::Kind;
    play::Answer answer;
    if (display.board.show_move(move, now, [&] {
            answer = context_.solo.play(move, now, std::move(dealt));
            display.board.win_role = session().is_new_best() ? Role::best : Role::good;
            return answer.kind == done;
        })) {
        display.board_changed(session());
    }
    if (answer.kind != done && answer.kind != idle) { // The board is not why it did nothing.
        display.board.idle = {};
    }
    const words::Words& words = context_.look.words;
    if (answer.remark != nullptr) {
        display.board.idle = {words(answer.remark)};
    } else if (answer.kind == no_board) {
        prompt_ = {.text = words::offer_text(words, session().rules(), context_.solo.offer()),
                   .has_offer = context_.solo.offer().has_value()};
        has_news_ = true;
    } else if (answer.kind == too_early) {
        prompt_ = {words("game.start_marked")};
    } else if (answer.refusal) {
        prompt_ = {words.explain(*answer.refusal)};
    }
    guard_if_ended(now);
}

void SoloGame::accept_offer(Instant now) {
    context_.solo.accept_offer(now);
    show_new_game();
}

void SoloGame::help(Action action, bool confirmed, Instant now) {
    if (action == Action::odds && board().is_over()) {
        context_.turn(context_.setting_named("figures"), 1);
    } else if (action == Action::odds && display.coach.shows_odds()) {
        display.coach.show_odds(false);
    } else if (action == Action::hint && board().is_over()) {
        display.coach.read_on();
    } else if (is_done(context_.solo.can_help(now)) && may_help(action, confirmed)) {
        context_.solo.accept_help(now);
        action == Action::hint ? display.coach.ask_for_hint(context_.settings.staged_hints)
                               : display.coach.show_odds(true);
    }
}

void SoloGame::undo(bool confirmed, Instant now) {
    if ((!session().can_undo() || may_help(Action::undo, confirmed)) &&
        is_done(context_.solo.undo(now))) {
        display.board.board_changed();
        display.board_changed(session());
    }
}

void SoloGame::deal_again(Action action, bool confirmed, Instant now) {
    const bool retry = action == Action::retry;
    const bool may_be_slip =
        session().is_under_way() && !context_.settings.quick_restart &&
        (is_beside_block(action) || session().clock().elapsed(now) >= worth_keeping);
    if (!confirmed && context_.solo.is_in_daily_try()) {
        ask("game.confirm_daily", action);
    } else if (!confirmed && may_be_slip) {
        ask(retry ? "game.confirm_retry" : "game.confirm_new", action);
    } else if (!context_.solo.play_again(retry, now).refusal) {
        show_new_game();
    }
}

void SoloGame::show_new_game() {
    ending_guard_ = {};
    display.game_changed(session());
}

/// Keys that were meant for a game that has just ended, or been taken over, may still be on their
/// way.
void SoloGame::guard_if_ended(Instant now) {
    if (!session().can_move()) {
        ending_guard_.raise(now);
        has_news_ = true;
    }
}

void SoloGame::ask(const char* question, Action second_press) {
    prompt_ = {context_.look.tip(question, second_press), second_press};
    has_news_ = true;
}

/// Shows why help or an undo was not given, unless it was.
bool SoloGame::is_done(const play::Answer& answer) {
    using enum play::Answer::Kind;
    if (answer.refusal) {
        prompt_ = {context_.look.words.explain(*answer.refusal)};
    } else if (answer.kind == idle || answer.kind == too_early) {
        display.board.idle = {
            context_.look.words(answer.kind == idle ? "line.nothing_to_undo" : "game.no_help_yet")};
    }
    return answer.kind == done;
}

/// These keys lie next to the cursor keys, and a slip must not cost a place or a streak.
bool SoloGame::may_help(Action action, bool confirmed) {
    if (is_unaided(session().unranked()) && !confirmed) {
        ask("game.confirm_help", action);
        return false;
    }
    return true;
}

/// The retry key lies next to the two-handed block, where it is hit by mistake.
bool SoloGame::is_beside_block(std::optional<Action> action) const {
    return action == Action::retry && !context_.key_was_clicked &&
           context_.settings.key_preset != settings::KeyPreset::standard;
}

} // namespace mines::screens
