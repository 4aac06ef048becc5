#include "pace.hpp"

namespace mines::ui {

double cleared_share(const Game& game) {
    const double safe = game.size().area() - game.view().level().mines;
    return (safe - game.cells_left()) / safe;
}

Pace::Pace(const Recording& win) {
    Game game = game_at_start(win);
    for (const Entry& entry : surviving_moves(win.log)) {
        if (game.play(entry.move) && entry.move.verb != Verb::flag) {
            steps_.push_back({entry.move.elapsed, cleared_share(game)});
        }
    }
}

double Pace::share_at(Millis time) const {
    const auto next = std::ranges::upper_bound(steps_, time, {}, &Step::time);
    return next == steps_.begin() ? 0 : next[-1].share;
}

/// While the best game stood at the same share, the two are level.
Millis Pace::lead(double share, Millis time) const {
    const auto reached = std::ranges::lower_bound(steps_, share, {}, &Step::share);
    const auto passed = std::ranges::upper_bound(steps_, share, {}, &Step::share);
    if (passed == steps_.end()) {
        return {};
    }
    return std::clamp(time, reached->time, std::max(reached->time, passed->time)) - time;
}

std::optional<Pace> best_pace(play::Keeper& keeper, const play::Session& session) {
    return keeper.attempt([&](store::Store& store) -> std::optional<Pace> {
        const auto best = store.best_win(contest_of(session.recording()), keeper.player);
        const auto win = best ? store.disclose(best->id) : std::nullopt;
        return win && win->recording.layout ? std::optional(Pace(win->recording)) : std::nullopt;
    });
}

void show_pace(BoardPage& page, const Look& look, const play::Session& session,
               const std::optional<Pace>& best, Instant now) {
    using std::chrono::seconds;
    const Game& game = session.game();
    const double share = cleared_share(game);
    page.notes.push_back(
        gauge_note({look.words(session.best() ? "pace.you" : "pace.cleared"), share}, true));
    if (!session.best()) {
        return;
    }
    // It moves with the clock's digits and with moves, so a cursor step never pays for it.
    const Millis time =
        std::max<Millis>(game.time(), std::chrono::floor<seconds>(session.clock().elapsed(now)));
    page.notes.push_back(
        gauge_note({look.words("pace.best"), best ? best->share_at(time) : 0, Role::muted}, false));
    if (!best) {
        return;
    }
    const auto lead = std::chrono::duration_cast<seconds>(best->lead(share, time)).count();
    const char* const ahead_or_behind = lead > 0 ? "pace.ahead" : "pace.behind";
    page.notes.push_back(
        note_of(look.words(lead == 0 ? "pace.level" : ahead_or_behind, std::abs(lead)), Role::text,
                Need::useful));
    page.notes.back().starts_paragraph = false;
}

} // namespace mines::ui
