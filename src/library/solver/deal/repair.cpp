#include "repair.hpp"

#include "library/solver/prover.hpp"

namespace mines::solver {
namespace {

/// One play of the board from its first reveal, which changes the board where it sticks.
class RepairPass {
public:
    RepairPass(MineMap& mines, Level level, bool with_pairs, Random& random, Budget& budget)
        : mines_(mines), with_pairs_(with_pairs), random_(random), budget_(budget),
          prover_(level, [this](Cell cell) { return number_at(cell); }), field_(prover_.field) {}

    /// Gives the number of changes that it made.
    int play(Position first) {
        prover_.open(field_.cell_of(first));
        while (true) {
            reason();
            if (prover_.is_cleared() || field_.mines_left() == 0 || !budget_.spend(200)) {
                return changes_;
            }
            if (const std::optional<Cell> clue = cheapest_clue()) {
                decide(*clue);
            } else {
                break_walls();
            }
        }
    }

    /// Mines taken off the board, less those put on.
    [[nodiscard]] int taken_off() const { return taken_off_; }

private:
    void reason() {
        if (with_pairs_) {
            prover_.use_near_logic(budget_);
            return;
        }
        const auto before = std::ssize(field_.settled());
        prover_.use_single_clues();
        budget_.spend(2 * Prover::cost_of_single_clues * (std::ssize(field_.settled()) - before));
    }

    [[nodiscard]] bool is_mine(Cell cell) const { return mines_[field_.position_of(cell)] != 0; }

    [[nodiscard]] int number_at(Cell cell) const {
        int number = 0;
        mines_.size().for_block(field_.position_of(cell),
                                [&](Position at) { number += mines_[at]; });
        return number;
    }

    void flip(Cell cell) {
        const int change = is_mine(cell) ? -1 : 1;
        mines_[field_.position_of(cell)] ^= 1;
        field_.change_truth(cell, change);
        taken_off_ -= change;
        ++changes_;
    }

    /// Mines that were taken off go back where the play next sticks, which keeps the density even.
    [[nodiscard]] bool fills() const { return taken_off_ > 0; }
    [[nodiscard]] int flips_for(Cell clue) const {
        return fills() ? field_.unknown_around(clue) - field_.need(clue) : field_.need(clue);
    }

    /// Of a few active clues, the one that the fewest flips would decide.
    std::optional<Cell> cheapest_clue() {
        const std::span<const Cell> all = field_.clues();
        stuck_.insert(stuck_.end(), all.begin() + listed_, all.end());
        listed_ = std::ssize(all);
        std::optional<Cell> best;
        for (int tried = 0; tried < 6 && !stuck_.empty();) {
            Cell& clue = stuck_[random_.below(static_cast<int>(stuck_.size()))];
            if (field_.is_active(clue)) {
                best = !best || flips_for(clue) < flips_for(*best) ? clue : *best;
                ++tried;
            } else {
                clue = stuck_.back();
                stuck_.pop_back();
            }
        }
        return best;
    }

    /// Makes the clue's unknown neighbours all mines or all safe.
    void decide(Cell clue) {
        const bool fill = fills();
        field_.for_unknown_around(clue, [&](Cell cell) {
            if (is_mine(cell) != fill) {
                flip(cell);
            }
        });
    }

    /// No clue reaches the cells that are left, so a mine that walls them in is taken away.
    void break_walls() {
        budget_.spend(2 * field_.cell_count());
        const int before = changes_;
        // Each wall beside a safe cell goes. These boards are nearly all mines, which a search
        // skips.
        const std::string_view all(reinterpret_cast<const char*>(mines_.values().data()),
                                   mines_.values().size());
        for (std::size_t safe = all.find('\0'); safe != std::string_view::npos;
             safe = all.find('\0', safe + 1)) {
            if (const Cell cell = field_.cell_of(mines_.size().position_of(static_cast<int>(safe)));
                field_.is_unknown(cell)) {
                break_wall_by(cell);
            }
        }
        // Failing that, the first wall beside any cell goes.
        for (Cell cell = 0; changes_ == before && cell < field_.cell_count(); ++cell) {
            if (!field_.is_unknown(cell)) {
                continue;
            }
            if (field_.is_surrounded(cell)) {
                random_.next(); // It has no wall, but a seed's board depends on the draw.
            } else {
                break_wall_by(cell);
            }
        }
    }

    void break_wall_by(Cell cell) {
        if (field_.touches_clue(cell)) {
            return;
        }
        const std::span<const int> offsets = field_.offsets(cell);
        const auto turn = static_cast<std::size_t>(random_.below(static_cast<int>(offsets.size())));
        for (std::size_t i = 0; i < offsets.size(); ++i) {
            if (const Cell wall = cell + offsets[(i + turn) % offsets.size()];
                field_.known(wall) == Known::mine) {
                flip(wall);
                reason();
                return;
            }
        }
    }

    MineMap& mines_;
    bool with_pairs_;
    Random& random_;
    Budget& budget_;
    Prover prover_;
    Field& field_;
    std::vector<Cell> stuck_;
    std::ptrdiff_t listed_ = 0;
    int taken_off_ = 0;
    int changes_ = 0;
};

/// Puts back the mines that were taken off, or takes the ones owed, at random and clear of the
/// first reveal.
void restore_count(MineMap& mines, int taken_off, std::span<const Position> spared,
                   Random& random) {
    const Size size = mines.size();
    while (taken_off != 0) {
        const Position at = size.position_of(random.below(size.area()));
        if ((mines[at] == 0) == (taken_off > 0) && std::ranges::count(spared, at) == 0) {
            mines[at] ^= 1;
            taken_off += taken_off > 0 ? -1 : 1;
        }
    }
}

} // namespace

std::optional<MineMap> lay_and_repair(Level level, Position first, bool with_pairs, Random& random,
                                      Budget& budget) {
    constexpr int most_passes = 200;
    const std::vector<Position> spared = spared_cells(level, FirstClick::opening, first);
    MineMap mines = lay_mines(level, FirstClick::opening, first, random);
    for (int count = 0; count < most_passes && budget.spend(1000 + 10 * level.size.area());
         ++count) {
        RepairPass pass(mines, level, with_pairs, random, budget);
        if (pass.play(first) == 0) {
            return budget.is_spent() ? std::nullopt : std::optional(std::move(mines));
        }
        restore_count(mines, pass.taken_off(), spared, random);
    }
    return std::nullopt;
}

} // namespace mines::solver
