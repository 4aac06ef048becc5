#include "solo_game.hpp"

#include "game/play/dealer.hpp"
#include "game/settings/key_block.hpp"
#include "game/words/titles.hpp"

#include <utility>

namespace mines::screens {
namespace {

/// After this much play, a key that would end the game must be pressed twice.
constexpr std::chrono::seconds worth_keeping{10};

std::string offer_text(const words::Words& words, const Rules& asked,
                       const std::optional<Rules>& offer) {
    const std::string level = dimensions_of(asked.level);
    if (offer && offer->dealing != asked.dealing) {
        return words("deal.offer_grade", level, words::grade_title(words, asked.dealing),
                     words::grade_title(words, offer->dealing));
    }
    return offer ? words("deal.offer", level, offer->level.mines) : words("deal.none", level);
}

} // namespace

SoloGame::SoloGame(Context& context) : display(context, *this), context_(context) {
    display.board_changed(session());
}

void SoloGame::send(Move move, Instant now) {
    take_prompt();
    make_move(move, now);
}

std::vector<Span> SoloGame::prompts() const {
    return {{prompt_.text, Role::warning}, {dealing_ ? context_.look.words("deal.busy") : ""}};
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
    return ending_guard_.holds(now) &&
           (key == Key::enter || is_block_key || is_beside_block(display.board.action_of(key)));
}

SoloGame::Prompt SoloGame::take_prompt() {
    dealing_.reset();
    display.coach.drop_hint();
    display.board.idle = {};
    has_news_ = false;
    return std::exchange(prompt_, {});
}

void SoloGame::make_move(Move move, Instant now) {
    if (!session().can_move() || !may_store(now)) {
        return;
    }
    if (session().misses_start(move.verb, move.at)) {
        prompt_ = {context_.look.words("game.start_marked")};
    } else if (session().needs_deal(move.verb, move.at)) {
        deal(move.at);
    } else {
        const auto play = [&] {
            const bool changed = move.verb == Verb::flag && board().view().is_open(move.at)
                                     ? session().flag_around(move.at, now)
                                     : session().play(move.verb, move.at, now);
            display.board.win_role = session().is_new_best() ? Role::best : Role::good;
            return changed;
        };
        if (display.board.show_move(move, now, play)) {
            display.board_changed(session());
        }
        guard_if_ended(now);
    }
}

/// The reveal is made, and the clock starts, when the layout arrives.
void SoloGame::deal(Position first) {
    dealing_ = context_.worker.submit(
        [rules = session().rules(), seed = session().recording().seed,
         first](const play::Worker::Stop* stop) {
            std::optional<Layout> layout = play::try_deal(rules, seed, first, stop);
            const auto offer =
                layout ? std::nullopt : play::rules_to_offer(rules, seed, first, stop);
            return std::pair(std::move(layout), offer);
        },
        [this, first](auto dealt, Instant now) {
            dealing_.reset();
            if (auto& [layout, offer] = dealt; layout) {
                session().lay(std::move(*layout));
                make_move({Verb::reveal, first}, now);
            } else {
                prompt_ = {.text = offer_text(context_.look.words, session().rules(), offer),
                           .offer = offer};
                has_news_ = true;
            }
        });
}

void SoloGame::accept_offer(const Rules& rules, Instant now) {
    const Position first = session().cursor;
    start_over(play::new_game(rules), now);
    session().cursor = first;
}

void SoloGame::help(Action action, bool confirmed, Instant now) {
    if (action == Action::odds && board().status() == Status::lost) {
        display.shows_figures = !display.shows_figures;
    } else if (action == Action::odds && display.coach.shows_odds()) {
        display.coach.show_odds(false);
    } else if (action == Action::hint && board().is_over()) {
        display.coach.read_on();
    } else if (!session().can_be_helped()) {
        display.board.idle = {session().can_move() ? context_.look.words("game.no_help_yet") : ""};
    } else if (may_store(now) && may_help(action, confirmed)) {
        session().note_help(now);
        action == Action::hint ? display.coach.ask_for_hint(context_.settings.staged_hints)
                               : display.coach.show_odds(true);
    }
}

void SoloGame::undo(bool confirmed, Instant now) {
    if (!session().can_undo()) {
        display.board.idle = {context_.look.words("line.nothing_to_undo")};
    } else if (may_store(now) && may_help(Action::undo, confirmed)) {
        session().undo(now);
        display.board.board_changed();
        display.board_changed(session());
    }
}

void SoloGame::deal_again(Action action, bool confirmed, Instant now) {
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
        start_over(
            retry ? play::same_board(last)
                  : play::next_game(last, settings::rules_for(context_.settings, last.rules.level)),
            now);
    }
}

void SoloGame::start_over(Recording next, Instant now) {
    session().abandon(now);
    context_.start(std::move(next));
    ending_guard_ = {};
    display.game_changed(session());
}

/// By a move, or by being taken over. Keys that were meant for it may be on their way.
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

/// False, with the reason shown, while a guest has stored more than the host allows.
bool SoloGame::may_store(Instant now) {
    const std::optional<Fault> refusal = context_.profile.over_quota(now);
    if (refusal) {
        prompt_ = {context_.look.words.explain(*refusal)};
    }
    return !refusal;
}

/// These keys lie next to the cursor keys, and a slip must not cost a ranked game.
bool SoloGame::may_help(Action action, bool confirmed) {
    if (session().is_ranked() && !confirmed) {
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
