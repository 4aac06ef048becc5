#include "chain.hpp"

#include "library/solver/logic/coins.hpp"

#include <optional>

namespace mines::solver {
namespace {

constexpr std::size_t longest_chain = 20;

bool holds(std::span<const Cell> cells, Cell cell) {
    return std::ranges::find(cells, cell) != cells.end();
}

class ChainSearch {
public:
    ChainSearch(const Field& field, std::span<const Cell> forced, Budget& budget)
        : chain{.cells = {forced.front()}}, field_(field), forced_(forced), budget_(budget) {}

    /// Adds cells until no number would change. On false, the chain has the cells that it had.
    bool close() {
        chain.missing.clear();
        std::optional<Links> fewest;
        for (const Cell member : chain.cells) {
            for (const int offset : field_.offsets(member)) {
                const std::optional<Links> cures = cures_for(member + offset);
                if (cures && cures->size() == 0 && !suppose_mine(member + offset)) {
                    return false;
                }
                if (cures && cures->size() > 0 && (!fewest || cures->size() < fewest->size())) {
                    fewest = cures;
                }
            }
        }
        if (!fewest) {
            return surplus([](Cell) { return true; }) == 0;
        }
        return chain.cells.size() < longest_chain && std::ranges::any_of(*fewest, [&](Cell cure) {
                   chain.cells.push_back(cure);
                   if (budget_.spend(100 * std::ssize(chain.cells)) && close()) {
                       return true;
                   }
                   chain.cells.pop_back();
                   return false;
               });
    }

    Chain chain;

private:
    [[nodiscard]] int sign_of(Cell cell) const {
        return field_.known(cell) == Known::mine ? 1 : -1;
    }

    /// Mines less safe cells, among those of the chain that count.
    template <class Test>
    [[nodiscard]] int surplus(Test counts) const {
        int sum = 0;
        for (const Cell cell : chain.cells) {
            sum += counts(cell) ? sign_of(cell) : 0;
        }
        return sum;
    }

    /// Returns the cells that could join the chain so that the witness's number stays the same, or
    /// nothing if the witness already cannot tell the two ways apart.
    [[nodiscard]] std::optional<Links> cures_for(Cell witness) const {
        if (field_.is_border(witness) || field_.known(witness) == Known::mine ||
            holds(chain.cells, witness)) {
            return std::nullopt;
        }
        const int change = surplus([&](Cell cell) { return field_.touches(witness, cell); });
        if (change == 0) {
            return std::nullopt;
        }
        Links cures; // One neighbour is in the chain, which leaves room for the witness itself.
        if (holds(forced_, witness)) {
            cures.add(witness);
        }
        for (const int offset : field_.offsets(witness)) {
            const Cell cell = witness + offset;
            if (sign_of(cell) * change < 0 && holds(forced_, cell) && !holds(chain.cells, cell)) {
                cures.add(cell);
            }
        }
        return cures;
    }

    bool suppose_mine(Cell witness) {
        if (!holds(chain.missing, witness)) {
            chain.missing.push_back(witness);
        }
        return field_.is_unknown(witness) && std::ssize(chain.missing) <= most_missing_witnesses;
    }

    const Field& field_;
    std::span<const Cell> forced_;
    Budget& budget_;
};

} // namespace

Chain find_chain(const Field& field, std::span<const Cell> forced, Budget& budget) {
    ChainSearch search(field, forced, budget);
    return search.close() ? std::move(search.chain) : Chain();
}

} // namespace mines::solver
