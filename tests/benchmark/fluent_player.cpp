#include "fluent_player.hpp"

#include "mines/solver/odds.hpp"

#include <map>
#include <set>

namespace mines::test {
namespace {

using canvas::Key;
using Keys = std::vector<Key>;
using Cells = std::set<Position>;

// In cells opened. A flag is worth something because it serves later chords, and walking costs
// more than acting, so that a place is finished before it is left.
constexpr double flag_worth = 0.5;
constexpr double price_of_act = 1;
constexpr double price_of_step = 1.5;

struct Direction {
    Position step;
    Key arrow;
    Key jump;
    Key to_edge;
};

constexpr std::array<Direction, 4> directions{
    {{{0, -1}, Key::left, Key::shift_left, Key::home},
     {{0, 1}, Key::right, Key::shift_right, Key::end},
     {{-1, 0}, Key::up, Key::shift_up, Key::page_up},
     {{1, 0}, Key::down, Key::shift_down, Key::page_down}}};

/// The fewest keys from the cursor to every cell, by steps, counts, jumps and the edges.
Grid<Keys> routes_from(const PlayerView& view, Position cursor) {
    Grid<Keys> routes(view.size());
    std::multimap<std::size_t, Position> waiting{{0, cursor}};
    for (; !waiting.empty(); waiting.erase(waiting.begin())) {
        const Position from = waiting.begin()->second;
        const auto offer = [&](Position to, const Keys& more) {
            const std::size_t length = routes[from].size() + more.size();
            if (to != cursor && (routes[to].empty() || length < routes[to].size())) {
                routes[to] = routes[from];
                routes[to].insert(routes[to].end(), more.begin(), more.end());
                waiting.emplace(length, to);
            }
        };
        for (const Direction& way : directions) {
            Position to = from;
            bool has_jumped = false;
            for (int count = 1;
                 view.size().contains({to.row + way.step.row, to.column + way.step.column});
                 ++count) {
                to = {to.row + way.step.row, to.column + way.step.column};
                if (count <= 9) {
                    offer(to, count == 1 ? Keys{way.arrow}
                                         : Keys{static_cast<Key>('0' + count), way.arrow});
                }
                if (!has_jumped && view.is_open(to) != view.is_open(from)) {
                    offer(to, {way.jump});
                    has_jumped = true;
                }
            }
            offer(to, {way.to_edge});
        }
    }
    return routes;
}

/// Keys that can be pressed without moving, and what they do.
struct Burst {
    Keys keys;
    Cells opened;
    Cells flagged;
};

/// What can be done from one place of the cursor.
class Stand {
public:
    Stand(const Game& game, const solver::Odds& odds, Position cursor, bool two_handed)
        : game_(game), odds_(odds), cursor_(cursor) {
        game.size().for_block(cursor, [&](Position at) {
            if (two_handed || at == cursor) {
                reach_.push_back(at);
            }
        });
    }

    /// The best way to go on after `done`: one reveal, or one chord with the flags that it needs.
    [[nodiscard]] std::optional<Burst> after(const Burst& done) const {
        std::optional<Burst> best;
        const auto gain = [&](const Burst& burst) {
            return (worth(burst) - worth(done)) /
                   static_cast<double>(burst.keys.size() - done.keys.size());
        };
        for (const Position at : reach_) {
            const std::optional<Burst> next =
                game_.view().is_open(at) ? chord(done, at) : reveal(done, at);
            if (next && (!best || gain(*next) > gain(*best))) {
                best = next;
            }
        }
        return best;
    }

    [[nodiscard]] static double worth(const Burst& burst) {
        return static_cast<double>(burst.opened.size()) +
               flag_worth * static_cast<double>(burst.flagged.size());
    }

private:
    /// The one key that flags the most of the wanted cells.
    [[nodiscard]] std::optional<Burst> flags_after(const Burst& done, const Cells& wanted) const {
        std::optional<Burst> best;
        const auto merit = [&](const Burst& burst) {
            return std::pair(std::ranges::count_if(
                                 wanted, [&](Position at) { return burst.flagged.contains(at); }),
                             burst.flagged.size());
        };
        for (const Position at : reach_) {
            Burst next = done;
            next.keys.push_back(key_for(at, true));
            next.flagged.merge(flags_set_by(done, at));
            if (merit(next).first > merit(done).first && (!best || merit(next) > merit(*best))) {
                best = next;
            }
        }
        return best;
    }

    [[nodiscard]] Key key_for(Position at, bool flags) const {
        if (reach_.size() == 1) {
            return flags ? Key{U'f'} : Key::space;
        }
        const std::string_view block = flags ? "QWEASDZXC" : "qweasdzxc";
        return static_cast<Key>(
            block[3 * (at.row - cursor_.row + 1) + at.column - cursor_.column + 1]);
    }

    [[nodiscard]] Cells untouched_around(const Burst& done, Position number) const {
        Cells cells;
        for (const Position at : game_.unflagged_around(number)) {
            if (!done.opened.contains(at) && !done.flagged.contains(at)) {
                cells.insert(at);
            }
        }
        return cells;
    }

    [[nodiscard]] Cells flags_set_by(const Burst& done, Position at) const {
        if (!game_.view().is_open(at)) {
            return odds_.risk[at] == 1 && game_.face_at(at) != Face::flag &&
                           !done.flagged.contains(at)
                       ? Cells{at}
                       : Cells{};
        }
        const Cells cells = untouched_around(done, at);
        return std::ranges::all_of(cells, [&](Position cell) { return odds_.risk[cell] == 1; })
                   ? cells
                   : Cells{};
    }

    [[nodiscard]] std::optional<Burst> reveal(Burst burst, Position at) const {
        if (odds_.risk[at] > 0 || !burst.opened.insert(at).second) {
            return std::nullopt;
        }
        burst.keys.push_back(key_for(at, false));
        return burst;
    }

    [[nodiscard]] std::optional<Burst> chord(const Burst& done, Position number) const {
        Cells mines;
        Cells safe;
        for (const Position at : untouched_around(done, number)) {
            if (odds_.risk[at] > 0 && odds_.risk[at] < 1) {
                return std::nullopt;
            }
            (odds_.risk[at] == 0 ? safe : mines).insert(at);
        }
        std::optional<Burst> burst = safe.empty() ? std::nullopt : std::optional(done);
        while (burst && !std::ranges::includes(burst->flagged, mines)) {
            burst = flags_after(*burst, mines);
        }
        if (burst) {
            burst->keys.push_back(key_for(number, false));
            burst->opened.merge(safe);
        }
        return burst;
    }

    const Game& game_;
    const solver::Odds& odds_;
    Position cursor_;
    std::vector<Position> reach_;
};

} // namespace

Keys fluent_keys(const Game& game, Position cursor, bool two_handed) {
    const solver::Odds odds = solver::odds_of(game.view(), solver::Budget(solver::Budget::patient));
    const Grid<Keys> routes = routes_from(game.view(), cursor);
    Keys best;
    double best_score = 0;
    game.size().for_each([&](Position at) {
        const Stand stand(game, odds, at, two_handed);
        const std::optional<Burst> first = stand.after({});
        for (std::optional<Burst> burst = first; burst; burst = stand.after(*burst)) {
            const double score = Stand::worth(*burst) -
                                 price_of_act * static_cast<double>(burst->keys.size()) -
                                 price_of_step * static_cast<double>(routes[at].size());
            if (best.empty() || score > best_score) {
                best_score = score;
                best = routes[at];
                best.insert(best.end(), first->keys.begin(), first->keys.end());
            }
        }
    });
    return best;
}

} // namespace mines::test
