#include "game_display.hpp"

#include "game_page.hpp"
#include "result.hpp"

#include <utility>

namespace mines::ui {

void GameDisplay::game_changed() {
    has_read_pace_ = false;
    best_pace_.reset();
    coach.show_odds(false);
    board_changed();
}

void GameDisplay::board_changed() {
    const play::Session& session = *context_.session;
    coach.board_changed();
    hides_cursor = true;
    effect_.reset();
    standing_.reset();
    if (session.game().status() == Status::won && session.is_ranked()) {
        standing_ = context_.keeper.attempt(
            [&](store::Store& store) { return store.standing(session.id()); });
    }
}

bool GameDisplay::shows_effects() const {
    return context_.settings.effects && context_.look.cursor != settings::CursorStyle::terminal;
}

void GameDisplay::cells_opened(Position at, const PlayerView& before, Instant now) {
    const play::Session& session = *context_.session;
    switch (session.game().status()) {
    case Status::won:
        effect_ =
            Effect::sweep(session.is_new_best() ? Role::best : Role::good, view.geometry(), now);
        break;
    case Status::lost: effect_ = Effect::blast(at, view.geometry(), now); break;
    case Status::playing:
        effect_ = Effect::ripple(at, before, session.game(), view.geometry(), now);
        break;
    }
}

void GameDisplay::stop() {
    effect_.reset();
}

void GameDisplay::draw(Canvas& canvas, const BoardMouse& mouse, bool paused,
                       const std::vector<Span>& prompts, Instant now) {
    BoardPage page = game_page(context_, canvas, paused, mouse.flag_mode, now);
    if (!paused) {
        context_.session->result() ? show_ending(page, prompts, now)
                                   : show_play(page, mouse, prompts, now);
    }
    show_warnings(page, context_);
    draw_board_page(canvas, context_.look, view, page);
}

std::optional<Instant> GameDisplay::next_frame(Instant now) const {
    const std::optional<Instant> frame = effect_ ? effect_->next_frame(now) : std::nullopt;
    const play::Clock& clock = context_.session->clock();
    if (!clock.is_running()) {
        return frame;
    }
    constexpr Millis second{1000};
    return std::min(frame.value_or(Instant::max()), now + second - clock.elapsed(now) % second);
}

void GameDisplay::show_play(BoardPage& page, const BoardMouse& mouse,
                            const std::vector<Span>& prompts, Instant now) {
    const play::Session& session = *context_.session;
    show_pace_if_wanted(page, now);
    const std::size_t notes = page.notes.size();
    show_answers(page, prompts, now);
    if (session.can_move()) {
        mouse.decorate(page, session.game());
        if (page.notes.size() == notes) {
            const std::string step = next_step(context_.look, session);
            page.notes.push_back(note_of(mouse.flag_mode && session.game().mines_left() > 0
                                             ? context_.look.words("game.flag_mode")
                                             : step,
                                         Role::text, Need::useful));
            show_block_reminder(page, context_);
        }
    }
}

void GameDisplay::show_ending(BoardPage& page, const std::vector<Span>& prompts,
                              Instant now) const {
    const play::Session& session = *context_.session;
    if (hides_cursor) {
        page.cursor.reset();
    }
    show_headline(page, context_.look, session, standing_);
    show_answers(page, prompts, now);
    show_figures(page, context_.look, *session.result(), session.recording(), session.game());
}

/// What the latest key brought.
void GameDisplay::show_answers(BoardPage& page, const std::vector<Span>& prompts,
                               Instant now) const {
    if (effect_) {
        effect_->decorate(page, context_.look, context_.session->game(), now);
    }
    coach.decorate(page);
    for (const Span& prompt : prompts) {
        if (!prompt.text.empty()) {
            page.notes.push_back(note_of(prompt.text, prompt.role));
        }
    }
    if (const std::string& why = idle.reason.empty() ? context_.remark : idle.reason;
        !why.empty()) {
        page.notes.push_back(
            note_of(why, Role::text, Need::useful)); // It is not worth moving the board.
    }
    overlay(page, [this](Position at, Tile tile) {
        tile.role = std::ranges::count(idle.cells, at) > 0 ? Role::neighbour : tile.role;
        return tile;
    });
}

/// The best game is read only once this one has begun, so start-up never waits for it.
void GameDisplay::show_pace_if_wanted(BoardPage& page, Instant now) {
    const play::Session& session = *context_.session;
    if (context_.settings.pace && page.layout.is_roomy()) {
        if (session.game().has_started() && !std::exchange(has_read_pace_, true)) {
            best_pace_ = best_pace(context_.keeper, session);
        }
        show_pace(page, context_.look, session, best_pace_, now);
    }
}

} // namespace mines::ui
