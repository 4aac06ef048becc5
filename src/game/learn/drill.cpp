#include "drill.hpp"

#include "judging.hpp"
#include "library/solver/deal/puzzle.hpp"
#include "library/unicode/typed.hpp"
#include "mines/core/playback.hpp"

#include <numeric>
#include <utility>

namespace mines::learn {
namespace {

using solver::Pattern;

constexpr std::string_view mistakes_topic = "mistakes";
constexpr int puzzles_before_another_try = 3;

Puzzle puzzle_on(Recording position, Pattern pattern, Position cursor) {
    if (pattern != Pattern::all_mines) {
        for (const Position at : solver::plain_mines(game_at_end(position).view())) {
            position.log.push_back({.move = {Verb::flag, at}});
        }
    }
    return {pattern, tier_of(pattern) == 1 ? Goal::any_move : Goal::open, std::move(position),
            cursor};
}

/// The position before the blunder, with those of the player's flags that were right. No other mine
/// is flagged, since finding it may be the very step that they missed.
Puzzle puzzle_before(const store::Mistake& mistake, Pattern pattern, const Recording& game) {
    Playback playback(game);
    playback.seek(mistake.step);
    Recording position = recording_of(*game.layout);
    Game replayed = game_at_start(position);
    replayed.size().for_each([&](Position at) {
        const Face face = playback.game().face_at(at);
        const Move move{game.layout->is_mine(at) ? Verb::flag : Verb::reveal, at};
        if (face == (move.verb == Verb::flag ? Face::flag : Face::open) && replayed.play(move)) {
            position.log.push_back({.move = move});
        }
    });
    return {.pattern = pattern,
            .goal = pattern == Pattern::all_mines ? Goal::any_move : Goal::open,
            .position = std::move(position),
            .cursor = playback.entry(std::max(0, mistake.step - 1)).move.at,
            .mistake = mistake,
            .clicked = playback.entry(mistake.step).move};
}

bool has_a_safe_cell(const Game& game) {
    return !game.is_over() && solver::hint_for(game.view(), {}, [](Position) {
                                  return false;
                              }).kind != solver::Hint::Kind::guess;
}

/// True if the puzzle's hint shows its pattern in a few steps. Only the hardest tier can fail this.
bool teaches_well(const Puzzle& puzzle) {
    constexpr std::size_t most_steps = 8;
    if (tier_of(puzzle.pattern) < 4) {
        return true;
    }
    Exercise exercise(puzzle.position, puzzle.goal, {});
    exercise.game().cursor = puzzle.cursor;
    const solver::Hint hint = with_steps(exercise.hint(), exercise.board().view());
    return hint.pattern == puzzle.pattern && hint.steps.size() <= most_steps &&
           hint.steps.back().kind != solver::ProofStep::Kind::all_cases;
}

/// How much the player needs this pattern. Whole numbers make a seed pick the same ones everywhere.
int need_for(Pattern pattern, const store::Skill& skill, int blunders) {
    constexpr int for_each_blunder = 25;
    if (skill.tries == 0) { // Easier patterns are met first.
        return 24 / tier_of(pattern) + for_each_blunder * blunders;
    }
    // A harder pattern is given longer before it counts as slow.
    const auto half_seconds =
        static_cast<int>(std::min<Millis>(skill.time, std::chrono::seconds(40)) / Millis(500));
    const int slowness = std::max(0, half_seconds - 4 * tier_of(pattern));
    // Three clean tries work off one blunder.
    const int clean = static_cast<int>(skill.tries * (1 - skill.miss_rate));
    return 2 + static_cast<int>(100 * skill.miss_rate) + slowness +
           for_each_blunder * std::max(0, blunders - clean / 3);
}

} // namespace

std::optional<Topic> topic_named(std::string_view name) {
    const std::string typed = unicode::folded(name);
    const std::optional<Pattern> pattern = solver::pattern_named(typed);
    return pattern || typed == mistakes_topic ? std::optional(Topic{pattern, !pattern})
                                              : std::nullopt;
}

std::vector<std::string> topic_names() {
    std::vector<std::string> names(solver::all_patterns.size(), "");
    std::ranges::transform(solver::all_patterns, names.begin(),
                           [](Pattern pattern) { return std::string(name_of(pattern)); });
    names.emplace_back(mistakes_topic);
    return names;
}

std::optional<Puzzle> Drill::next() {
    if (!topic_.is_mistakes) {
        return fresh_puzzle(topic_.pattern ? *topic_.pattern : most_needed_pattern());
    }
    return !missed_.empty() && missed_.begin()->first <= recorded_ ? next_missed() : next_mistake();
}

Puzzle Drill::fresh_puzzle(Pattern pattern) {
    constexpr std::size_t run_without_repeats = 100;
    while (true) {
        Recording position = solver::lay_puzzle(pattern, random_);
        // The count of mines is left out, since two boards that differ only in that look the same.
        const Game game = game_at_end(position);
        PlayerView picture({game.size(), 0});
        game.size().for_each([&](Position at) {
            if (game.view().is_open(at)) {
                picture.open(at, game.view().number_at(at));
            }
        });
        Puzzle puzzle = puzzle_on(std::move(position), pattern, game.size().centre());
        if (std::ranges::count(pictures_, picture) == 0 && teaches_well(puzzle)) {
            pictures_.push_front(std::move(picture));
            pictures_.erase(pictures_.begin() + std::min<std::ptrdiff_t>(std::ssize(pictures_),
                                                                         run_without_repeats),
                            pictures_.end());
            return puzzle;
        }
    }
}

std::optional<Puzzle> Drill::next_after_judging() {
    if (!topic_.pattern && !topic_.is_mistakes && !std::exchange(has_judged_, true)) {
        judge_newest(profile_); // Once, so that the latest blunders count toward the choice.
        follow(time_costs_of(games_to_time(profile_)));
    }
    std::optional<Puzzle> puzzle = next();
    while (!puzzle && judge_newest(profile_)) {
        puzzle = next();
    }
    return puzzle ? puzzle : next_missed();
}

std::optional<Puzzle> Drill::next_missed() {
    if (missed_.empty()) {
        return std::nullopt;
    }
    return std::move(missed_.extract(missed_.begin()).mapped());
}

std::optional<Puzzle> Drill::next_mistake() {
    return profile_
        .ask([&](store::Store& store) -> std::optional<Puzzle> {
            if (waiting_.empty()) {
                const int most = 2 * static_cast<int>(given_.size()) + 50;
                for (const store::Mistake& mistake :
                     store::Learning(store, profile_.player).mistakes(most)) {
                    if (given_.emplace(mistake.game, mistake.step).second) {
                        waiting_.push_back(mistake);
                    }
                }
            }
            for (; !waiting_.empty(); waiting_.pop_front()) {
                const store::Mistake mistake = waiting_.front();
                const std::optional<Pattern> pattern = solver::pattern_named(mistake.pattern);
                const std::optional<store::SavedGame> saved = store.load_to_show(mistake.game);
                if (!pattern || !saved || !saved->recording.layout || mistake.step < 0 ||
                    mistake.step >= Playback(saved->recording).length()) {
                    continue;
                }
                // Without the flags that held it back, an opening may have taken the last safe
                // cell.
                if (Puzzle puzzle = puzzle_before(mistake, *pattern, saved->recording);
                    has_a_safe_cell(game_at_end(puzzle.position))) {
                    waiting_.pop_front();
                    return puzzle;
                }
            }
            return std::nullopt;
        })
        .or_note(fault_);
}

Pattern Drill::most_needed_pattern() {
    auto [skills, blunders] =
        profile_
            .ask([&](store::Store& store) {
                store::Learning learning(store, profile_.player);
                return std::pair(learning.skills(), learning.latest_blunders());
            })
            .or_empty();
    std::array<int, solver::all_patterns.size()> sums{};
    for (std::size_t i = 0; i < sums.size(); ++i) {
        const std::string name(name_of(solver::all_patterns[i]));
        sums[i] = need_for(solver::all_patterns[i], skills[name], blunders[name]);
    }
    // The costliest pattern weighs as much as all those reasons, the next a quarter, and so on.
    int weight = std::accumulate(sums.begin(), sums.end(), 0);
    for (const TimeCost& cost : time_.costs) {
        if (cost.pattern) {
            sums[static_cast<std::size_t>(*cost.pattern)] += std::exchange(weight, weight / 4);
        }
    }
    std::partial_sum(sums.begin(), sums.end(), sums.begin());
    return solver::all_patterns[std::ranges::upper_bound(sums, random_.below(sums.back())) -
                                sums.begin()];
}

void Drill::record(const Puzzle& puzzle, bool missed, Millis time) {
    ++recorded_;
    streak_ = missed ? 0 : streak_ + 1;
    if (missed && puzzle.mistake) {
        // Each miss doubles the wait, or a few puzzles that are always missed would crowd the rest.
        const int wait = puzzles_before_another_try << std::min(puzzle.misses, 8);
        ++missed_.emplace(recorded_ + wait, puzzle)->second.misses;
    }
    profile_.saves.add({[player = profile_.player, mistake = puzzle.mistake,
                         pattern = puzzle.pattern, missed, time](store::Store& store) {
        store::Learning learning(store, player);
        // A whole board takes longer to search than a puzzle, so its time would mislead.
        mistake ? learning.note_try(*mistake, missed)
                : learning.note_try(std::string(name_of(pattern)), missed, time);
    }});
}

} // namespace mines::learn
