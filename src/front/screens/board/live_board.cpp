#include "live_board.hpp"

#include "front/screens/widgets/list.hpp"
#include "game/settings/key_block.hpp"
#include "game/words/figures.hpp"

namespace mines::screens {

namespace {

/// On an upright board, a key still goes the way that it points.
std::optional<Action> turned_upright(std::optional<Action> action) {
    using enum Action;
    for (const auto& [across, along] : {std::pair{left, up},
                                        {right, down},
                                        {skip_left, skip_up},
                                        {skip_right, skip_down},
                                        {first_column, first_row},
                                        {last_column, last_row}}) {
        if (action == across || action == along) {
            return action == across ? along : across;
        }
    }
    return action;
}

} // namespace

std::optional<Action> LiveBoard::action_of(Key key) const {
    return settings::block_key(settings_, key) ? std::nullopt : look_.keys.action_of(key);
}

bool LiveBoard::move_cursor(Key key) {
    const std::optional<Action> action = action_of(key);
    if (!action && cursor_keys_.take_digit(key)) {
        return true;
    }
    const std::optional<Position> place =
        cursor_keys_.steer(view_.geometry().is_upright() ? turned_upright(action) : action,
                           seat_.board(), seat_.cursor());
    if (place) {
        seat_.cursor() = *place;
        has_cursor_moved_ = true;
        view_.steady = false;
    }
    return place.has_value();
}

bool LiveBoard::act(Key key, Instant now) {
    const Position at = seat_.cursor();
    if (const auto block = settings::block_key(settings_, key)) {
        const Position beside =
            seat_.board().size().beside(at, view_.geometry().turned(block->offset));
        if (!seat_.board().size().contains(beside)) {
            idle = {look_.words("idle.off_board")};
        } else {
            press(block->flags ? Verb::flag : Verb::reveal, beside, now);
        }
        return true;
    }
    switch (action_of(key).value_or(Action::help)) {
    case Action::reveal: press(Verb::reveal, at, now); return true;
    case Action::flag: press(Verb::flag, at, now); return true;
    case Action::chord: seat_.send({Verb::chord, at}, now); return true;
    case Action::flag_mode: mouse_.flag_mode = !mouse_.flag_mode; return true;
    default: return false;
    }
}

void LiveBoard::press(Verb verb, Position at, Instant now) {
    seat_.send(play::move_of_one_press(verb, at, seat_.board(), settings_.assists), now);
}

void LiveBoard::point(const MouseReport& report, Instant now) {
    if (view_.scroll(report)) {
        seat_.cursor() = view_.within_sight(seat_.cursor());
        return;
    }
    mouse_.assists = settings_.assists;
    const std::optional<Move> move = mouse_.take(report, view_.geometry(), seat_.board(), now);
    if (move && seat_.can_move()) {
        const bool only_chooses = settings_.confirm_taps && view_.geometry().cell().width == 2 &&
                                  report.button == canvas::Button::left &&
                                  (chosen_ != move->at || seat_.cursor() != move->at);
        chosen_ = only_chooses ? std::optional(move->at) : std::nullopt;
        seat_.cursor() = move->at;
        view_.steady = true;
        if (!only_chooses) {
            seat_.send(*move, now);
        }
    }
}

bool LiveBoard::show_move(Move move, Instant now, const std::function<bool()>& play) {
    const bool has_effect = move.verb != Verb::flag && has_effects();
    // Only an effect needs this copy, which on the largest board is a megabyte.
    const auto before = has_effect ? std::optional(seat_.board().view()) : std::nullopt;
    if (!play()) {
        idle = seat_.can_move() ? explain_idle(look_, seat_.board(), move) : IdleMove();
        return false;
    }
    board_changed();
    if (before) {
        start_effect(move.at, *before, now);
    }
    return true;
}

void LiveBoard::show_change(Position at, const PlayerView& before, Instant now) {
    board_changed();
    if (has_effects()) {
        start_effect(at, before, now);
    }
}

bool LiveBoard::has_effects() const {
    return settings_.effects && look_.cursor != settings::CursorStyle::terminal;
}

void LiveBoard::start_effect(Position at, const PlayerView& before, Instant now) {
    const Geometry& geometry = view_.geometry();
    switch (seat_.board().status()) {
    case Status::won: effect_ = Effect::sweep(win_role, geometry, now); break;
    case Status::lost: effect_ = Effect::blast(at, geometry, now); break;
    case Status::playing: effect_ = Effect::ripple(at, before, seat_.board(), geometry, now); break;
    }
}

void LiveBoard::board_changed() {
    cursor_keys_.forget_visits();
    has_cursor_moved_ = false;
    effect_.reset();
}

void LiveBoard::game_changed() {
    mouse_ = {};
    chosen_.reset();
    board_changed();
}

void LiveBoard::stop() {
    mouse_.let_go();
    effect_.reset();
}

BoardPage LiveBoard::page(const Canvas& canvas, bool paused, Instant now) const {
    const ShownBoard& board = seat_.board();
    BoardPage page = page_for(board, look_, canvas);
    page.time = words::clock_time(look_.words, seat_.elapsed(now));
    if (paused) {
        page.tile_at = [](Position) { return Tile{U' ', Role::covered}; };
        page.banner = look_.words("game.paused");
        return page;
    }
    page.focus = seat_.cursor();
    page.cursor = board.is_over() && !has_cursor_moved_ ? std::nullopt : page.focus;
    return page;
}

void LiveBoard::show_effect(BoardPage& page, Instant now) const {
    if (effect_) {
        effect_->decorate(page, look_, seat_.board(), now);
    }
}

void LiveBoard::show_touches(BoardPage& page) const {
    overlay(page, [this](Position at, Tile tile) {
        const bool is_lit = std::ranges::count(idle.cells, at) > 0 && !tile.is_marked();
        tile.role = is_lit ? Role::neighbour : tile.role;
        return tile;
    });
    if (seat_.can_move()) {
        mouse_.decorate(page, seat_.board());
    }
}

void LiveBoard::offer_moves(BoardPage& page, Need flag_mode) const {
    if (!look_.is_tapped) {
        page.tips = {tip_for(look_, "tip.move", step_actions, Need::useful),
                     tip_for(look_, "tip.reveal", Action::reveal),
                     tip_for(look_, "tip.flag", Action::flag)};
    }
    if (settings_.mouse && (look_.has_used_mouse || mouse_.flag_mode)) {
        Tip& tip = (look_.is_tapped ? page.tips : page.more_tips)
                       .emplace_back(tip_for(look_, "tip.flag_mode", Action::flag_mode,
                                             look_.is_tapped ? Need::essential : flag_mode));
        tip.is_on = mouse_.flag_mode;
    }
}

void LiveBoard::draw(Canvas& canvas, const BoardPage& page) {
    draw_board_page(canvas, look_, view_, page);
}

std::optional<Instant> LiveBoard::next_frame(Instant now) const {
    return effect_ ? effect_->next_frame(now) : std::nullopt;
}

} // namespace mines::screens
