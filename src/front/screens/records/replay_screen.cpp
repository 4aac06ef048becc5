#include "front/screens/board/result.hpp"
#include "front/screens/coach/coach.hpp"
#include "front/screens/coach/shortest_way.hpp"
#include "front/screens/widgets/list.hpp"
#include "game/learn/shortest.hpp"
#include "game/learn/wording.hpp"
#include "game/words/figures.hpp"
#include "game/words/matches.hpp"
#include "game/words/tables.hpp"
#include "library/unicode/formatted.hpp"
#include "records_screens.hpp"
#include "replay_notes.hpp"
#include "replay_player.hpp"
#include "timeline.hpp"

namespace mines::screens {
namespace {

/// To the coach it is a seat, though one that takes no moves.
class ReplayScreen final : public Screen, private Seat {
public:
    /// A review lies over the game's own screen.
    ReplayScreen(Context& context, ToReplay replay)
        : context_(context), player_(std::move(replay.game)), is_review_(replay.is_review),
          is_shortest_way_(replay.is_shortest_way), plays_on_entry_(!replay.is_review),
          coach_(*this, context.look, context.worker),
          notes_(playback(), context.worker, !replay.is_shortest_way,
                 [this, at_hardest = replay.at_hardest_step] {
                     if (is_review_ && !player_.is_playing() && playback().position() == 0) {
                         at_hardest ? seek_hardest_step() : seek_gamble(1);
                     }
                     follow();
                 }) {
        if (is_shortest_way_) {
            search_ = context.worker.submit(
                [board = playback().recording()](const play::Worker::Stop* stop) {
                    return learn::shortest_way_through(board, stop);
                },
                [this](Recording way, Instant now) {
                    search_.reset();
                    player_ = ReplayPlayer(std::move(way));
                    player_.play(now);
                });
        }
    }

    Next press(Key key, Instant now) override {
        player_.tick(now);
        follow();
        scrolled_ = false;
        const std::optional<Action> bound = context_.look.keys.action_of(key);
        const Action action =
            bound.value_or(list_action(context_.look, key).value_or(Action::repaint));
        if (action == Action::down) {
            ++reading_.turns;
            coach_.read_on();
            return {};
        }
        reading_.turns = 0;
        coach_.drop_hint();
        pause_ = action == Action::review ? pause_ : nullptr;
        shows_hardest_ = false;
        Next next = wind(action, now) ? Next{} : act(action);
        follow();
        return next;
    }

    /// The wheel scrolls a board that does not fit, and steps through the moves of one that does.
    Next point(const MouseReport& report, Instant now) override {
        if (report.kind != MouseReport::Kind::wheel && timeline_.contains(report.at)) {
            player_.seek(position_in_column(playback(), notes_.judgements(),
                                            report.at.x - timeline_.x, timeline_.width));
        } else if (view_.scroll(report)) {
            scrolled_ = true;
        } else if (report.kind == MouseReport::Kind::wheel && view_.geometry().shows_all()) {
            player_.tick(now);
            player_.seek(playback().position() + report.turn.y);
        }
        follow();
        return {};
    }

    void draw(Canvas& canvas, Instant /*now*/) override {
        const Look& look = context_.look;
        const Game& game = playback().game();
        BoardPage page = page_for(game, look, canvas);
        const Recording& recording = playback().recording();
        page.title = words::recording_title(look.words, recording);
        page.title = is_shortest_way_ ? look.words("shortest.title", page.title) : page.title;
        page.progress = progress();
        page.timeline = timeline_marks(playback(), notes_.judgements(), notes_.wasted());
        page.time = words::exact_time(look.words, player_.time());
        page.target = look.words("replay.of", words::exact_time(look.words, player_.duration()));
        if (playback().position() > 0) {
            page.cursor = cursor_;
            page.focus = scrolled_ ? std::nullopt : page.cursor;
        }
        offer(page);
        show_notes(page, game.is_over() && !is_shortest_way_
                             ? fewest_clicks_.of(recording, context_.worker)
                             : 0);
        timeline_ = draw_board_page(canvas, look, view_, page);
    }

    void tick(Instant now) override {
        player_.tick(now);
        follow();
    }

    [[nodiscard]] std::optional<Instant> wake_at(Instant now) const override {
        const std::optional<Instant> move = player_.wake_at(now);
        return notes_.is_judging() ? std::min(move.value_or(Instant::max()), now + Millis(200))
                                   : move;
    }

    void enter(Instant now) override {
        if (std::exchange(plays_on_entry_, false)) {
            player_.play(now);
        }
    }

    void leave(Instant /*now*/) override { player_.stop(); }
    [[nodiscard]] bool is_watching() const override { return player_.is_playing(); }

private:
    [[nodiscard]] const Playback& playback() const { return player_.playback(); }

    [[nodiscard]] const ShownBoard& board() const override { return playback().game(); }
    [[nodiscard]] Millis elapsed(Instant /*now*/) const override { return player_.time(); }
    [[nodiscard]] Position& cursor() const override { return cursor_; }
    [[nodiscard]] bool can_move() const override {
        return board().has_started() && !board().is_over();
    }
    void send(Move /*move*/, Instant /*now*/) override {}

    /// Says whether the action was one that moves through the game.
    bool wind(Action action, Instant now) {
        constexpr int leap = 10;
        const int position = playback().position();
        switch (action) {
        case Action::reveal:
        case Action::pause: player_.is_playing() ? player_.stop() : player_.play(now); break;
        case Action::left: player_.seek(position - 1); break;
        case Action::right: player_.seek(position + 1); break;
        case Action::skip_left:
        case Action::first_row: player_.seek(position - leap); break;
        case Action::skip_right:
        case Action::last_row: player_.seek(position + leap); break;
        case Action::first_column: player_.seek(0); break;
        case Action::last_column: player_.seek(playback().length()); break;
        case Action::next_number: seek_gamble(1); break;
        case Action::previous_number: seek_gamble(-1); break;
        case Action::review: seek_pause(); break;
        case Action::hardest: seek_hardest_step(); break;
        case Action::faster: player_.change_speed(true, now); break;
        case Action::slower: player_.change_speed(false, now); break;
        default: return false;
        }
        return true;
    }

    Next act(Action action) {
        switch (action) {
        case Action::hint:
        case Action::odds: ask_coach(action); return {};
        case Action::retry:
            context_.solo.turn_to(
                play::play_on(context_.profile, playback().recording(), playback().position()));
            return {.close = true, .open = is_review_ ? Destination() : Place::game};
        case Action::shortest:
            return {.open = is_shortest_way_
                                ? nullptr
                                : shortest_way_or_remark(context_, playback().recording())};
        case Action::drill: return {.open = drill_of({notes_.pattern()})};
        default: return {.close = action == Action::menu};
        }
    }

    void ask_coach(Action action) {
        player_.stop();
        if (action == Action::odds) {
            coach_.show_odds(!coach_.shows_odds());
        } else if (can_move()) {
            coach_.ask_for_hint(context_.settings.staged_hints);
        }
        if (!can_move()) {
            context_.remark =
                context_.look.words(board().is_over() ? "replay.step_back" : "game.no_help_yet");
        }
    }

    /// After anything that may have moved the playback.
    void follow() {
        if (const int position = playback().position();
            position != std::exchange(followed_, position)) {
            cursor_ = position > 0 ? playback().entry(position - 1).move.at : Position{};
            coach_.board_changed();
            const std::shared_ptr<const Layout>& layout = playback().recording().layout;
            solved_bbbv_ = layout ? measure(*layout, board().view()).solved_bbbv : 0;
        }
        pause_ = pause_ != nullptr && pause_->step == followed_ ? pause_ : nullptr;
        notes_.follow(!player_.is_playing());
    }

    /// To the next guess or blunder that way, or to the end of the game.
    void seek_gamble(int direction) {
        const std::span<const solver::Judgement> judgements = notes_.judgements();
        int position = playback().position() + direction;
        while (position > 0 && position <= std::ssize(judgements) &&
               !judgements[position - 1].is_gamble()) {
            position += direction;
        }
        if (!notes_.is_judging()) {
            player_.seek(position);
        }
    }

    /// To the longest pause, and then to each of the others.
    void seek_pause() {
        const std::span<const learn::Pause> pauses = notes_.pauses();
        if (pauses.empty()) {
            context_.remark = notes_.is_judging() ? "" : context_.look.words("replay.no_pause");
            return;
        }
        pause_ = pause_ == nullptr || pause_ == &pauses.back() ? pauses.data() : pause_ + 1;
        player_.seek(pause_->step);
    }

    void seek_hardest_step() {
        const std::optional<learn::Demands>& demands = notes_.demands();
        shows_hardest_ = demands && demands->hardest;
        if (shows_hardest_) {
            player_.seek(demands->step);
        } else if (!notes_.is_judging()) {
            context_.remark = demands ? learn::demands_text(context_.look.words, *demands)
                                      : context_.look.words("grade.unknown");
        }
    }

    [[nodiscard]] double progress() const {
        const std::chrono::duration<double> whole = player_.duration();
        return whole.count() > 0 ? std::min(1.0, player_.time() / whole)
                                 : share_after(playback(), playback().position());
    }

    [[nodiscard]] Note step_note() const {
        const words::Words& words = context_.look.words;
        const int position = playback().position();
        const std::optional<double> speed = Result{
            .time = player_.time(),
            .metrics = {.solved_bbbv =
                            solved_bbbv_}}.bbbv_per_second();
        Note note = note_of(std::vector{
            words("replay.move", position, playback().length()),
            speed && !is_shortest_way_ ? words("result.speed", words::speed_text(words, speed))
                                       : "",
            position > 0 ? words::step_text(words, playback().entry(position - 1)) : ""});
        if (std::ranges::binary_search(notes_.wasted(), position - 1)) {
            note.parts.push_back({{words("replay.wasted"), Role::lost_text}});
        }
        return note;
    }

    void show_notes(BoardPage& page, int fewest_clicks) const {
        const Look& look = context_.look;
        const Game& game = playback().game();
        const int position = playback().position();
        const std::optional<Result> result =
            game.is_over() && !is_shortest_way_
                ? std::optional(result_of(playback().recording(), game))
                : std::nullopt;
        if (result && rules_of(mode_of(playback().recording().origin))
                          .has_winner) { // It may have come second.
            page.notes.push_back(
                note_of(look.words("match.cleared_in", words::exact_time(look.words, result->time)),
                        Role::good));
        } else if (result) {
            show_headline(page, look, *result);
        } else {
            page.notes.push_back(search_ ? note_of(look.words("game.thinking")) : step_note());
        }
        if (!context_.remark.empty()) {
            page.notes.push_back(message_of(context_.remark));
        } else if (const auto& demands = notes_.demands();
                   shows_hardest_ && demands->step == position) {
            const std::string lead = learn::hardest_step_text(look.words, *demands);
            demands->is_in_sight ? show_hint(page, look, *demands->hardest, reading_, lead)
                                 : page.notes.push_back(note_of(lead));
        } else if (pause_ != nullptr) {
            show_proof(page, look, pause_->on_the_board, reading_,
                       learn::pause_text(look.words, *pause_), {});
        } else if (coach_.has_answer()) {
            coach_.decorate(page);
        } else {
            notes_.show_step(page, look, reading_);
        }
        if (result) {
            show_figures(page, look, *result, playback().recording(), game, fewest_clicks,
                         Need::useful);
        }
        notes_.show_summary(page, look);
    }

    void offer(BoardPage& page) const {
        const Look& look = context_.look;
        page.tips = {tip_for(look, player_.is_playing() ? "tip.pause" : "tip.play", Action::reveal),
                     named_tip(look, "tip.step", {Key::left, Key::right})};
        const Tip speed = tip_for(look, "tip.speed", std::array{Action::faster, Action::slower},
                                  Need::useful, unicode::formatted("{}", player_.speed()));
        page.more_tips = {tip_for(look, "tip.next_guess", Action::next_number, Need::useful),
                          tip_for(look, "tip.play_on", Action::retry, Need::useful),
                          speed,
                          tip_for(look, "tip.hint", Action::hint, Need::extra),
                          tip_for(look, "tip.odds", Action::odds, Need::extra),
                          tip_for(look, "tip.pauses", Action::review, Need::extra),
                          notes_.demands() && notes_.demands()->hardest
                              ? tip_for(look, "tip.hardest", Action::hardest, Need::extra)
                              : Tip()};
        if (is_shortest_way_) { // It has no guess and no pause to go to.
            page.more_tips = {speed};
        } else if (board().size().area() <= solver::most_cells_for_shortest_way) {
            page.more_tips.push_back(tip_for(look, "tip.shortest", Action::shortest, Need::extra));
        }
        page.last_tips = {tip_for(look, "tip.back", Key::escape)};
    }

    Context& context_;
    ReplayPlayer player_;
    BoardView view_;
    bool is_review_;
    bool is_shortest_way_;
    bool plays_on_entry_;
    bool shows_hardest_ = false;
    bool scrolled_ = false; // By the mouse, so the view does not follow the moves.
    int solved_bbbv_ = 0;
    int followed_ = 0; // The position that the cursor and the coach are at.
    mutable Position cursor_;
    Box timeline_;
    const learn::Pause* pause_ = nullptr; // The one being shown.
    Reading reading_{.key = Action::down};
    Coach coach_;
    ReplayNotes notes_;
    FewestClicks fewest_clicks_;
    play::Worker::Ticket search_; // For the shortest way, until it is found.
};

} // namespace

std::unique_ptr<Screen> replay_screen(Context& context, ToReplay replay) {
    return std::make_unique<ReplayScreen>(context, std::move(replay));
}

} // namespace mines::screens
