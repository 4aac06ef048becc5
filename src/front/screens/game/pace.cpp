#include "pace.hpp"

namespace mines::screens {

Pace::Pace(const Recording& win) {
    Game game = game_at_start(win);
    for (const Entry& entry : surviving_moves(win.log)) {
        if (game.play(entry.move) && entry.move.verb != Verb::flag) {
            steps_.push_back({entry.move.elapsed, game.share_opened()});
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

std::optional<Pace> best_pace(store::Profile& profile, const play::Session& session) {
    return profile
        .ask([&](store::Store& store) -> std::optional<Pace> {
            const auto best = store.best_win(contest_of(session.recording()), profile.player);
            const auto win = best ? store.load_to_show(best->id) : std::nullopt;
            return win && win->recording.layout ? std::optional(Pace(win->recording))
                                                : std::nullopt;
        })
        .or_empty();
}

void show_pace(BoardPage& page, const Look& look, const play::Session& session,
               const std::optional<Pace>& best, Instant now) {
    using std::chrono::seconds;
    const Game& game = session.game();
    const double share = game.share_opened();
    // The gauge moves with the clock's digits and with moves, so a cursor step need not redraw it.
    const Millis time =
        std::max<Millis>(game.time(), std::chrono::floor<seconds>(session.clock().elapsed(now)));
    if (page.layout.has_panel() && game.has_started()) {
        page.notes.push_back(
            gauge_note({look.words(best ? "pace.you" : "pace.cleared"), share}, true));
    }
    if (page.layout.has_panel() && best) {
        page.notes.push_back(
            gauge_note({look.words("pace.best"), best->share_at(time), Role::bar_won}, false));
    }
    if (best) { // Like a split time, the lead is that of the latest move.
        const auto lead =
            std::chrono::duration_cast<seconds>(best->lead(share, game.time())).count();
        const char* const ahead_or_behind = lead > 0 ? "pace.ahead" : "pace.behind";
        page.notes.push_back(note_of(lead == 0 ? look.words("pace.level")
                                               : look.words.count(ahead_or_behind, std::abs(lead)),
                                     lead > 0 ? Role::won_text : Role::muted, Need::extra));
    }
}

} // namespace mines::screens
