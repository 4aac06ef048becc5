#include "endgame.hpp"

#include "mines/core/random.hpp"

#include <numeric>
#include <unordered_map>

namespace mines::solver {
namespace {

/// A bit for each unknown cell.
using CellSet = std::uint64_t;
constexpr int most_endgame_cells = 64;

class Endgame {
public:
    Endgame(Field& field, Budget& budget)
        : field_(field), budget_(budget), cells_(field.unknown_cells()) {}

    std::optional<Guess> solve() {
        // Cells by a clue go first, so that the others are never tried under a doomed frontier.
        std::ranges::stable_partition(cells_, [&](Cell cell) { return field_.touches_clue(cell); });
        list_layouts(0);
        if (budget_.is_spent() || layouts_.empty()) {
            return std::nullopt;
        }
        tabulate();
        stack_.resize(layouts_.size());
        std::iota(stack_.begin(), stack_.end(), 0);
        const Pick best =
            search(0, static_cast<int>(layouts_.size()), ~CellSet{0} >> (64 - cells_.size()));
        if (budget_.is_spent() || best.cell < 0) {
            return std::nullopt;
        }
        return Guess{cells_[best.cell], best.wins / static_cast<double>(layouts_.size())};
    }

private:
    static constexpr std::uint8_t mine = 9;

    struct Pick {
        int wins = 1; // With nothing to learn, one layout is won by betting on it.
        int cell = -1;
    };
    struct Option {
        int safe;
        int cell;
    };

    void list_layouts(std::size_t next) {
        while (next < cells_.size() && !field_.is_unknown(cells_[next])) {
            ++next;
        }
        if (next == cells_.size() || field_.mines_left() == 0) {
            CellSet mines = 0;
            for (std::size_t i = 0; i < cells_.size(); ++i) {
                mines |= field_.known(cells_[i]) == Known::mine ? CellSet{1} << i : 0;
            }
            if (std::ranges::all_of(field_.clues(),
                                    [&](Cell clue) { return field_.need(clue) == 0; })) {
                layouts_.push_back(mines);
            }
            return;
        }
        for (const Known known : {Known::mine, Known::safe}) {
            const Field::Mark mark = field_.mark();
            field_.settle(cells_[next], known);
            if (budget_.spend(150) && field_.propagate()) {
                list_layouts(next + 1);
            }
            field_.undo(mark);
        }
    }

    /// What each cell shows in each layout, less the mines that are already known.
    void tabulate() {
        for (std::size_t i = 0; i < cells_.size(); ++i) {
            CellSet around = 0;
            field_.for_unknown_around(cells_[i], [&](Cell neighbour) {
                around |= CellSet{1} << (std::ranges::find(cells_, neighbour) - cells_.begin());
            });
            for (const CellSet mines : layouts_) {
                shown_.push_back((mines >> i & 1) != 0
                                     ? mine
                                     : static_cast<std::uint8_t>(std::popcount(mines & around)));
            }
        }
        Random random(0);
        keys_.resize(layouts_.size());
        std::ranges::generate(keys_, [&] { return random.next(); });
    }

    [[nodiscard]] const std::uint8_t* shown_by(int cell) const {
        return &shown_[cell * layouts_.size()];
    }

    /// The most layouts that can be won among stack_[begin, end).
    int wins(int begin, int end, CellSet alive) {
        if (end - begin == 1) {
            return 1;
        }
        std::uint64_t key = 0;
        for (int i = begin; i < end; ++i) {
            key += keys_[stack_[i]];
        }
        if (const auto known = solved_.find(key); known != solved_.end()) {
            return known->second;
        }
        return solved_[key] = search(begin, end, alive).wins;
    }

    Pick search(int begin, int end, CellSet alive) {
        Pick best;
        if (!budget_.spend(150 + (end - begin + 4) * std::popcount(alive))) {
            return best;
        }
        // A cell that can show only one number teaches nothing, here or later.
        std::array<Option, most_endgame_cells> options;
        int count = 0;
        for (CellSet rest = alive; rest != 0; rest &= rest - 1) {
            const int cell = std::countr_zero(rest);
            const std::uint8_t* const shown = shown_by(cell);
            unsigned numbers = 0;
            int safe = 0;
            for (int i = begin; i < end; ++i) {
                numbers |= 1U << shown[stack_[i]];
                safe += shown[stack_[i]] != mine ? 1 : 0;
            }
            numbers &= ~(1U << mine);
            if ((numbers & (numbers - 1)) == 0) {
                alive &= ~(CellSet{1} << cell);
            } else if (safe == end - begin) { // Free knowledge is never wrong to take.
                return {wins_after({safe, cell}, begin, end, alive, 0), cell};
            } else {
                options[count++] = {safe, cell};
            }
        }
        std::sort(options.begin(), options.begin() + count, [](Option a, Option b) {
            return a.safe != b.safe ? a.safe > b.safe : a.cell < b.cell;
        });
        for (int i = 0; i < count && options[i].safe > best.wins; ++i) {
            if (const int won = wins_after(options[i], begin, end, alive, best.wins);
                won > best.wins) {
                best = {won, options[i].cell};
            }
        }
        return best;
    }

    /// Gives up, with a figure no better than `to_beat`, as soon as it cannot beat it.
    int wins_after(Option option, int begin, int end, CellSet alive, int to_beat) {
        const std::uint8_t* const shown = shown_by(option.cell);
        const int base = static_cast<int>(stack_.size());
        std::array<int, mine + 2> starts{base};
        for (int i = begin; i < end; ++i) {
            ++starts[shown[stack_[i]] + 1];
        }
        std::partial_sum(starts.begin(), starts.end(), starts.begin());
        stack_.resize(starts.back());
        std::array<int, mine + 2> next = starts;
        for (int i = begin; i < end; ++i) {
            stack_[next[shown[stack_[i]]]++] = stack_[i];
        }
        budget_.spend(40 + 3 * (end - begin));
        int hope = option.safe;
        for (int number = 0; number < mine && hope > to_beat; ++number) {
            if (const int size = starts[number + 1] - starts[number]; size > 0) {
                hope -= size - wins(starts[number], starts[number + 1],
                                    alive & ~(CellSet{1} << option.cell));
            }
        }
        stack_.resize(base);
        return hope;
    }

    Field& field_;
    Budget& budget_;
    std::vector<Cell> cells_;
    std::vector<CellSet> layouts_;
    std::vector<std::uint8_t> shown_;
    std::vector<std::uint64_t> keys_; // Their sum stands for a set of layouts.
    std::vector<int> stack_;          // The sets of layouts along the line being tried.
    std::unordered_map<std::uint64_t, int> solved_;
};

} // namespace

std::optional<Guess> solve_endgame(Field& field, Budget& budget) {
    return field.unknown() <= most_endgame_cells ? Endgame(field, budget).solve() : std::nullopt;
}

} // namespace mines::solver
