#include "replay_screen.hpp"

#include "../game/coach.hpp"
#include "../game/result.hpp"
#include "../widgets/list.hpp"
#include "help_screen.hpp"
#include "mines/text/explanations.hpp"
#include "mines/text/figures.hpp"
#include "mines/text/tables.hpp"
#include "replay_player.hpp"

#include <fmt/format.h>

namespace mines::ui {
namespace {

class ReplayScreen final : public Screen {
public:
    ReplayScreen(Context& context, Recording recording, bool plays)
        : context_(context), player_(std::move(recording)), plays_on_entry_(plays) {
        judging_ = context.worker.submit(
            [copy = playback().recording(), judged = judged_](const play::Worker::Stop* stop) {
                return solver::review(copy, solver::Budget(solver::Budget::in_play, stop),
                                      [&](int step, int) { *judged = step; });
            },
            [this, plays](std::vector<solver::Judgement> judgements, Instant) {
                judgements_ = std::move(judgements);
                judging_.reset();
                if (!plays && !player_.is_playing() && playback().position() == 0) {
                    seek_gamble(1);
                }
            });
    }

    Next press(Key key, Instant now) override {
        constexpr int leap = 10;
        player_.tick(now);
        scrolled_ = false;
        const int position = playback().position();
        const std::optional<Action> bound = context_.look.keys.action_of(key);
        switch (bound.value_or(list_action(context_.look, key).value_or(Action::repaint))) {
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
        case Action::faster: player_.change_speed(true, now); break;
        case Action::slower: player_.change_speed(false, now); break;
        case Action::help: return {.open = help_screen(context_)};
        case Action::menu: return {.close = true};
        default: break;
        }
        return {};
    }

    /// The wheel scrolls a board that does not fit, and steps through the moves of one that does.
    Next point(const MouseReport& report, Instant now) override {
        if (view_.scroll(report)) {
            scrolled_ = true;
        } else if (report.kind == MouseReport::Kind::wheel && view_.geometry().shows_all()) {
            player_.tick(now);
            player_.seek(playback().position() + report.turn.y);
        }
        return {};
    }

    void draw(Canvas& canvas, Instant /*now*/) override {
        const Look& look = context_.look;
        const Game& game = playback().game();
        const int position = playback().position();
        BoardPage page = page_for(game.size(), look, canvas);
        page.tile_at = [&](Position at) { return tile_of(look, game, at); };
        page.title = text::contest_title(look.words, contest_of(playback().recording()));
        page.mines_left = game.mines_left();
        page.progress = progress();
        page.time = text::clock_time(player_.time());
        page.target = text::clock_time(player_.duration());
        offer(page);
        std::string step;
        if (position > 0) {
            page.cursor = playback().entry(position - 1).move.at;
            page.focus = scrolled_ ? std::nullopt : page.cursor;
            step = text::step_text(look.words, playback().entry(position - 1));
        }
        const std::optional<Result> result =
            game.is_over() ? std::optional(result_of(playback().recording(), game)) : std::nullopt;
        if (result) {
            show_headline(page, look, *result);
        } else {
            page.notes.push_back(note_of(
                std::vector{look.words("replay.move", position, playback().length()), step}));
        }
        if (judging_) {
            page.notes.push_back(note_of(
                look.words("replay.judging",
                           text::percent(*judged_ / std::max(1.0, 1.0 * playback().length()))),
                Role::muted));
        } else if (position > 0) {
            show_judgement(page, look, judgements_[position - 1]);
        }
        page.notes.push_back(note_of(context_.remark, Role::text, Need::useful));
        if (result) {
            show_figures(page, look, *result, playback().recording(), game);
        }
        if (!judging_) {
            page.notes.push_back(
                note_of(text::review_figures(look.words, judgements_), Role::muted, Need::useful));
        }
        draw_board_page(canvas, look, view_, page);
    }

    void tick(Instant now) override { player_.tick(now); }
    [[nodiscard]] std::optional<Instant> wake_at(Instant now) const override {
        const std::optional<Instant> move = player_.wake_at(now);
        return judging_ ? std::min(move.value_or(Instant::max()), now + Millis(200)) : move;
    }
    void enter(Instant now) override {
        if (std::exchange(plays_on_entry_, false)) {
            player_.play(now);
        }
    }
    void leave(Instant /*now*/) override { player_.stop(); }

private:
    [[nodiscard]] const Playback& playback() const { return player_.playback(); }

    /// To the next guess or blunder that way, or to the end of the game.
    void seek_gamble(int direction) {
        int position = playback().position() + direction;
        while (position > 0 && position <= std::ssize(judgements_) &&
               !judgements_[position - 1].is_gamble()) {
            position += direction;
        }
        if (!judging_) {
            player_.seek(position);
        }
    }

    /// By time, unless the game took none.
    [[nodiscard]] double progress() const {
        const std::chrono::duration<double> whole = player_.duration();
        return whole.count() > 0 ? std::min(1.0, player_.time() / whole)
                                 : playback().position() / std::max(1.0, 1.0 * playback().length());
    }

    void offer(BoardPage& page) const {
        const Look& look = context_.look;
        page.tips = {tip_for(look, player_.is_playing() ? "tip.pause" : "tip.play", Action::reveal),
                     named_tip(look, "tip.step", {Key::left, Key::right})};
        page.more_tips = {tip_for(look, "tip.next_guess", Action::next_number, Need::useful),
                          tip_for(look, "tip.speed", std::array{Action::faster, Action::slower},
                                  Need::useful, fmt::format("{}", player_.speed()))};
        page.last_tips = {tip_for(look, "tip.back", Key::escape)};
    }

    Context& context_;
    ReplayPlayer player_;
    BoardView view_;
    bool plays_on_entry_;
    bool scrolled_ = false; // By the mouse, so the view does not follow the moves.
    std::vector<solver::Judgement> judgements_;
    std::shared_ptr<std::atomic<int>> judged_ =
        std::make_shared<std::atomic<int>>(); // Steps so far.
    play::Worker::Ticket judging_;
};

} // namespace

std::unique_ptr<Screen> replay_screen(Context& context, Recording recording) {
    return std::make_unique<ReplayScreen>(context, std::move(recording), true);
}

std::unique_ptr<Screen> review_screen(Context& context, Recording recording) {
    return std::make_unique<ReplayScreen>(context, std::move(recording), false);
}

} // namespace mines::ui
