#include "reports.hpp"

#include "game/learn/reason_finder.hpp"
#include "game/learn/wording.hpp"
#include "game/words/figures.hpp"
#include "game/words/matches.hpp"
#include "game/words/tables.hpp"

#include <utility>

namespace mines::typed {

void print_review(std::ostream& out, const words::Words& words, const Recording& game,
                  std::span<const solver::Judgement> judgements) {
    const auto say = [&](const std::string& paragraph, int indent = 0) {
        out << words.fitted(paragraph, indent) << '\n';
    };
    Playback playback(game);
    const Game end = game_at_end(game);
    const bool is_solo = mode_of(game.origin) == Mode::solo; // Clearing need not win a race.
    say(words(
        "review.title",
        words.list(std::array{words::recording_title(words, game),
                              is_solo ? words::outcome_text(words, outcome_of(end.status())) : "",
                              words::exact_time(words, end.time())})));
    learn::ReasonFinder reasons(playback);
    bool has_told_of_places = words.is_spoken();
    for (int step = 0; step < playback.length(); ++step) {
        if (const solver::Judgement& judgement = judgements[step];
            judgement.is_gamble() || judgement.fatal) {
            const Entry& entry = playback.entry(step);
            std::optional<solver::Hint> reason = reasons.find(step, judgement);
            if (reason) {
                reason = with_steps(*reason, playback.game().view());
            }
            if (reason && !std::exchange(has_told_of_places, true)) {
                say(words("review.places"));
            }
            say(words("replay.judged", step + 1, words::exact_time(words, entry.move.elapsed),
                      words::step_text(words, entry)));
            say(words::verdict_text(words, judgement, reason), 2);
        }
    }
    for (const learn::Pause& pause : learn::longest_pauses(game)) {
        say(learn::pause_text(words, pause));
    }
    if (const std::optional<learn::Demands> demands = learn::demands_of(game)) {
        say(learn::demands_text(words, *demands));
    }
    say(words.list(words::review_figures(words, judgements)));
}

std::vector<store::GameQuery> leaderboards_for(store::Store& store, const ScoresWanted& wanted) {
    constexpr int latest_dailies = 7;
    const request::Request& asked = wanted.asked;
    std::vector<store::GameQuery> boards;
    int dailies = 0;
    for (const Contest& contest :
         wanted.reader && !asked.level
             ? store.contests_shown_beside(store.contests_of(*wanted.reader))
             : store.contests()) {
        store::GameQuery board = wanted.wins;
        board.contest = contest;
        const bool is_wanted =
            contest.day > 0 ? !asked.level && (++dailies <= latest_dailies || wanted.every_win)
                            : !asked.day && contest.level == asked.level.value_or(contest.level);
        if (is_wanted && (!board.only_without_flags || !store.games(board, 1).empty())) {
            boards.push_back(board);
        }
    }
    return boards;
}

void print_scores(std::ostream& out, const words::Words& words, store::Store& store,
                  const ScoresWanted& wanted) {
    constexpr int places = 10;
    const std::vector<store::GameQuery> boards = leaderboards_for(store, wanted);
    for (const store::GameQuery& board : boards) {
        const std::vector<Summary> wins = wanted.every_win
                                              ? store.games(board, std::numeric_limits<int>::max())
                                              : store.best_of_each(board, places);
        const bool is_usual = board == store::GameQuery::leaders(*board.contest);
        out << words::joined(
                   std::array{
                       words.list(std::array{words::contest_title(words, *board.contest),
                                             is_usual ? "" : learn::order_text(words, board)}),
                       words::table_text(words::leaderboard_table(words, wins, words.columns())),
                       is_usual ? words::best_text(words, "club.this_week",
                                                   store.best_of_week(*board.contest))
                                : ""},
                   "\n")
            << "\n\n";
    }
    if (boards.empty()) {
        out << words(wanted.wins.only_without_flags ? "records.none_match" : "records.no_scores")
            << '\n';
    }
}

} // namespace mines::typed
