#include "reports.hpp"

#include "game/learn/reason_finder.hpp"
#include "game/learn/wording.hpp"
#include "game/words/figures.hpp"
#include "game/words/tables.hpp"

namespace mines::typed {

void print_review(std::ostream& out, const words::Words& words, const Recording& game,
                  std::span<const solver::Judgement> judgements) {
    Playback playback(game);
    learn::ReasonFinder reasons(playback);
    for (int step = 0; step < playback.length(); ++step) {
        if (const solver::Judgement& judgement = judgements[step];
            judgement.is_gamble() || judgement.fatal) {
            const Entry& entry = playback.entry(step);
            std::optional<solver::Hint> reason = reasons.find(step, judgement);
            if (reason) {
                reason = with_steps(*reason, playback.game().view());
            }
            out << words("replay.judged", step + 1, words::exact_time(words, entry.move.elapsed),
                         words::step_text(words, entry))
                << "\n  " << words::verdict_text(words, judgement, reason) << '\n';
        }
    }
    for (const learn::Pause& pause : learn::longest_pauses(game)) {
        out << learn::pause_text(words, pause) << '\n';
    }
    if (const std::optional<learn::Demands> demands = learn::demands_of(game)) {
        out << learn::demands_text(words, *demands) << '\n';
    }
    out << words.list(words::review_figures(words, judgements)) << '\n';
}

std::vector<Contest> contests_for(store::Store& store, const request::Request& asked) {
    std::vector<Contest> contests = store.contests();
    std::erase_if(contests, [&](const Contest& contest) {
        return contest.day > 0 ? asked.level.has_value()
                               : asked.day || (asked.level && contest.level != asked.level);
    });
    return contests;
}

void print_scores(std::ostream& out, const words::Words& words, store::Store& store,
                  const request::Request& asked, bool every_win) {
    constexpr int places = 10;
    const std::vector<Contest> contests = contests_for(store, asked);
    const std::vector<Summary> of_week = store.bests_of_week();
    for (const Contest& contest : contests) {
        const std::vector<Summary> wins =
            store.games(store::GameQuery::leaders(contest),
                        every_win ? std::numeric_limits<int>::max() : places, !every_win);
        std::vector<std::string> lines = words::leaderboard_table(words, wins);
        lines.insert(lines.begin(), words::contest_title(words, contest));
        lines.push_back(words::best_text(words, "club.this_week", best_in(of_week, contest)));
        out << words::joined(lines, "\n") << "\n\n";
    }
    if (contests.empty()) {
        out << words("records.no_scores") << '\n';
    }
}

} // namespace mines::typed
