#include "endgame.hpp"

#include <numeric>
#include <unordered_map>
#include <utility>

namespace mines::solver {
namespace {

/// A bit for each unknown cell.
using CellSet = std::uint64_t;
constexpr int most_endgame_cells = 64;

/// What the unknown cells show in one layout, less the mines that are known. Each plane holds one
/// binary digit of every cell, so that all the cells are compared at once. A mine shows 15.
struct Numbers {
    std::array<CellSet, 4> planes{};

    [[nodiscard]] CellSet mines() const { return planes[2] & planes[3]; }
    [[nodiscard]] CellSet unlike(const Numbers& other) const {
        return (planes[0] ^ other.planes[0]) | (planes[1] ^ other.planes[1]) |
               (planes[2] ^ other.planes[2]) | (planes[3] ^ other.planes[3]);
    }
    [[nodiscard]] Numbers with_mine(int cell, CellSet around) const {
        Numbers more = *this;
        CellSet carry = around & ~mines();
        for (CellSet& plane : more.planes) {
            const CellSet next = plane & carry;
            plane = (plane ^ carry) | CellSet{1} << cell;
            carry = next;
        }
        return more;
    }
    /// Forgets the other cells, and gives a number that stands for what is left.
    std::uint64_t keep_only(CellSet cells) {
        std::uint64_t key = 1;
        for (CellSet& plane : planes) {
            key = (key ^ (plane &= cells)) * 0x9E3779B97F4A7C15U;
            key = (key ^ key >> 32) * 0xD1B54A32D192ED03U;
            key ^= key >> 29;
        }
        return key | 1;
    }
};

class Endgame {
public:
    Endgame(Field& field, Budget& budget)
        : field_(field), budget_(budget), cells_(field.unknown_cells()) {
        // Of equally safe cells, the one with the fewest unknown neighbours is tried first.
        std::ranges::sort(cells_, {}, [&](Cell cell) {
            return std::tuple(!field_.touches_clue(cell), field_.unknown_around(cell), cell);
        });
        by_clue_ = static_cast<int>(
            std::ranges::count_if(cells_, [&](Cell cell) { return field_.touches_clue(cell); }));
        for (const Cell cell : cells_) {
            CellSet& around = around_.emplace_back();
            field_.for_unknown_around(
                cell, [&](Cell neighbour) { around |= CellSet{1} << index_of(neighbour); });
        }
        list_layouts(0, {});
    }

    std::optional<Guess> solve(LaterGuesses later) {
        Pick best = search(begin(LaterGuesses::safest), 0);
        if (budget_.is_spent() || best.cell < 0) {
            return std::nullopt;
        }
        if (later == LaterGuesses::all) { // It is much quicker with a good figure to beat.
            const Pick better = search(begin(later), best.wins);
            if (!budget_.is_spent()) {
                best = better.wins > best.wins ? better : best;
                return Guess{cells_[best.cell], chance_of(best.wins)};
            }
        }
        return Guess{cells_[best.cell]};
    }

    std::optional<double> chance_with(Cell first) {
        const int wins = wins_after(index_of(first), begin(LaterGuesses::all), 0);
        return budget_.is_spent() ? std::nullopt : std::optional(chance_of(wins));
    }

private:
    /// A run of the stack.
    struct Layouts {
        int begin;
        int size;
    };
    struct Pick {
        int wins = 1; // With nothing to learn, one layout is won by betting on it.
        int cell = -1;
    };
    struct Solved {
        int wins;
        bool is_exact; // Otherwise it is an upper bound.
    };

    [[nodiscard]] int index_of(Cell cell) const {
        return static_cast<int>(std::ranges::find(cells_, cell) - cells_.begin());
    }
    [[nodiscard]] double chance_of(int wins) const {
        return wins / static_cast<double>(layouts_.size());
    }
    [[nodiscard]] std::span<Numbers> numbers_in(Layouts layouts) {
        return std::span(stack_).subspan(layouts.begin, layouts.size);
    }

    Layouts begin(LaterGuesses later) {
        later_ = later;
        solved_.clear();
        stack_ = layouts_;
        top_ = static_cast<int>(stack_.size());
        return {0, top_};
    }

    void list_layouts(int next, Numbers numbers) {
        for (; next < by_clue_ && !field_.is_unknown(cells_[next]); ++next) {
            if (field_.known(cells_[next]) == Known::mine) {
                numbers = numbers.with_mine(next, around_[next]);
            }
        }
        if (next == by_clue_) {
            fill_ground(next, field_.mines_left(), numbers);
            return;
        }
        for (const Known known : {Known::mine, Known::safe}) {
            const Field::Mark mark = field_.mark();
            field_.settle(cells_[next], known);
            if (budget_.spend(150) && field_.propagate()) {
                list_layouts(next, numbers);
            }
            field_.undo(mark);
        }
    }

    /// No clue touches these cells, so the mines that are left may lie anywhere in them.
    void fill_ground(int next, int mines, const Numbers& numbers) {
        if (mines == 0) {
            layouts_.push_back(numbers);
            return;
        }
        for (; next + mines <= std::ssize(cells_) && budget_.spend(15); ++next) {
            fill_ground(next + 1, mines - 1, numbers.with_mine(next, around_[next]));
        }
    }

    /// The most layouts that can be won. Here and below, a figure no higher than `to_beat` is only
    /// an upper bound.
    Pick search(Layouts layouts, int to_beat) {
        if (layouts.size <= 1 || !budget_.spend(20 + 3 * layouts.size)) {
            return {};
        }
        CellSet mined = 0;
        Numbers ones;
        Numbers zeros;
        for (const Numbers& numbers : numbers_in(layouts)) {
            mined |= numbers.mines();
            for (std::size_t digit = 0; digit < ones.planes.size(); ++digit) {
                ones.planes[digit] |= numbers.planes[digit] & ~numbers.mines();
                zeros.planes[digit] |= ~numbers.planes[digit];
            }
        }
        // A cell that can show only one number teaches nothing, here or later.
        const CellSet alive =
            std::inner_product(ones.planes.begin(), ones.planes.end(), zeros.planes.begin(),
                               CellSet{0}, std::bit_or(), std::bit_and());
        if (alive == 0) {
            return {};
        }
        if (const CellSet safe = alive & ~mined; safe != 0) { // It is never wrong to open these.
            constexpr int few = 24; // More would fall into too many parts, which are slow to sort.
            const int first = std::countr_zero(safe);
            return {
                wins_in_parts(layouts.size <= few ? safe : CellSet{1} << first, layouts, to_beat),
                first};
        }
        if (layouts.size == 3) { // One guess risks one of them, and tells the other two apart.
            return {2, std::countr_zero(alive)};
        }
        const std::uint64_t key = drop_twins(layouts, alive);
        if (const auto known = solved_.find(key);
            known != solved_.end() && (known->second.is_exact || known->second.wins <= to_beat)) {
            return {known->second.wins};
        }
        const Pick best = best_guess(layouts, alive, to_beat);
        solved_[key] = {best.wins, best.wins > to_beat};
        return best;
    }

    /// Of layouts that no cell can tell apart, only one can be won. Dropping the others makes the
    /// bounds far tighter. Gives a number that stands for those that are kept.
    std::uint64_t drop_twins(Layouts& layouts, CellSet alive) {
        budget_.spend(100 + 12 * layouts.size);
        seen_.assign(std::bit_ceil(2U * layouts.size), 0);
        std::uint64_t sum = 0;
        int kept = 0;
        for (Numbers numbers : numbers_in(layouts)) {
            const std::uint64_t key = numbers.keep_only(alive);
            std::size_t place = key >> 32 & (seen_.size() - 1);
            while (seen_[place] != 0 && seen_[place] != key) {
                place = (place + 1) & (seen_.size() - 1);
            }
            if (std::exchange(seen_[place], key) == 0) {
                stack_[layouts.begin + kept++] = numbers;
                sum += key;
            }
        }
        layouts.size = kept;
        return sum;
    }

    Pick best_guess(Layouts layouts, CellSet alive, int to_beat) {
        budget_.spend(200 + 12 * layouts.size);
        std::array<int, most_endgame_cells> mined{};
        for (const Numbers& numbers : numbers_in(layouts)) {
            for (CellSet rest = numbers.mines(); rest != 0; rest &= rest - 1) {
                ++mined[std::countr_zero(rest)];
            }
        }
        Pick best;
        const bool is_first_guess = layouts.begin == 0;
        while (alive != 0) {
            int cell = std::countr_zero(alive);
            for (CellSet rest = alive; rest != 0; rest &= rest - 1) {
                cell = mined[std::countr_zero(rest)] < mined[cell] ? std::countr_zero(rest) : cell;
            }
            alive ^= CellSet{1} << cell;
            const int floor = std::max(best.wins, to_beat);
            if (const int safe = layouts.size - mined[cell]; safe <= floor) {
                return {std::max(best.wins, safe), best.cell};
            }
            if (const int won = wins_after(cell, layouts, floor); won > best.wins) {
                best = {won, cell};
            }
            if (later_ == LaterGuesses::safest && !is_first_guess) {
                break;
            }
        }
        return best;
    }

    /// It works on a copy, since the search changes its layouts.
    int wins_after(int cell, Layouts layouts, int to_beat) {
        Layouts safe{top_, 0};
        stack_.resize(std::max<std::size_t>(stack_.size(), top_ + layouts.size));
        for (const Numbers& numbers : numbers_in(layouts)) {
            stack_[safe.begin + safe.size] = numbers;
            safe.size += static_cast<int>(~numbers.mines() >> cell & 1);
        }
        top_ += safe.size;
        const int wins = wins_in_parts(CellSet{1} << cell, safe, to_beat);
        top_ = safe.begin;
        return wins;
    }

    /// Splits the layouts by the numbers that `shown` shows, and adds up the wins in each part.
    int wins_in_parts(CellSet shown, Layouts layouts, int to_beat) {
        int hope = layouts.size;
        while (layouts.size > 1 && hope > to_beat) {
            budget_.spend(10 + 3 * layouts.size);
            // std::partition would branch on each layout, which a processor cannot predict.
            const std::span<Numbers> rest = numbers_in(layouts);
            const Numbers first = rest.front();
            int alike = 1;
            for (Numbers& numbers : rest.subspan(1)) {
                const bool is_alike = (numbers.unlike(first) & shown) == 0;
                std::swap(numbers, rest[alike]);
                alike += is_alike ? 1 : 0;
            }
            hope -= alike;
            hope += search({layouts.begin, alike}, to_beat - hope).wins;
            layouts = {layouts.begin + alike, layouts.size - alike};
        }
        return hope;
    }

    Field& field_;
    Budget& budget_;
    std::vector<Cell> cells_; // Those by a clue come first.
    int by_clue_;
    std::vector<CellSet> around_;
    std::vector<Numbers> layouts_;
    LaterGuesses later_ = LaterGuesses::all;
    std::vector<Numbers> stack_; // The sets of layouts along the line being tried.
    int top_ = 0;
    std::vector<std::uint64_t> seen_;
    std::unordered_map<std::uint64_t, Solved> solved_;
};

} // namespace

std::optional<Guess> solve_endgame(Field& field, Budget& budget, LaterGuesses later) {
    return field.unknown() <= most_endgame_cells ? Endgame(field, budget).solve(later)
                                                 : std::nullopt;
}

std::optional<double> endgame_chance(Field& field, Cell first, Budget& budget) {
    return field.unknown() <= most_endgame_cells ? Endgame(field, budget).chance_with(first)
                                                 : std::nullopt;
}

} // namespace mines::solver
