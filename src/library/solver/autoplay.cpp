#include "autoplay.hpp"

#include "library/solver/explain/fair_guess.hpp"
#include "prover.hpp"

namespace mines::solver {
namespace {

/// Applies the rules of fair guesses to the solver's next guess, as to a player's. Returns false if
/// the cell is flagged for it.
bool may_open(Position guess, const Field& field, Dealing dealing, Seed seed, Layout& layout) {
    PlayerView view(field.level());
    field.size().for_each([&](Position at) {
        field.is_clue(field.cell_of(at)) ? view.open(at, layout.number_at(at)) : void();
    });
    Neighbours targets;
    targets.add(guess);
    Decree decree = decree_for({dealing, seed, layout, view, view}, targets);
    if (decree.redrawn) {
        layout = std::move(*decree.redrawn);
    }
    return decree.mines_to_flag.empty();
}

} // namespace

Position autoplay_start(Size size, FirstClick rule) {
    if (rule == FirstClick::safe) {
        return {0, 0};
    }
    const int inset =
        size.shape == Shape::square && size.area() <= intermediate.size.area() ? 2 : 3;
    return {std::min(inset, size.height / 4), std::min(inset, size.width / 4)};
}

bool Autoplayer::wins(Seed seed) {
    Random random(seed);
    Position next = autoplay_start(level_.size, rule_);
    Layout layout(lay_mines(level_, rule_, next, random));
    Prover prover(level_,
                  [&](Cell cell) { return layout.number_at(prover.field.position_of(cell)); });
    Guesser guesser;
    for (bool opens = true; !opens || !layout.is_mine(next);) {
        Budget budget(Budget::second);
        prover.field.settle(prover.field.cell_of(next), opens ? Known::safe : Known::mine);
        prover.use_all_logic(counter_, budget);
        if (prover.is_cleared()) {
            return true;
        }
        next = prover.field.position_of(guess_in(prover.field, guesser));
        opens = !rules_of(dealing_).spares_needed_guesses ||
                may_open(next, prover.field, dealing_, seed, layout);
    }
    return false;
}

Cell Autoplayer::guess_in(Field& field, Guesser& guesser) {
    constexpr std::size_t most_settled = 24;
    constexpr std::size_t most_kept = 50'000;
    Budget budget;
    if (field.settled().size() > most_settled) {
        return guesser.choose(field, counter_, budget).cell;
    }
    std::vector<int> position;
    for (const Cell cell : field.settled()) {
        position.push_back(cell);
        position.push_back(field.is_clue(cell) ? field.need(cell) : -1);
    }
    if (const auto known = first_guesses_.find(position); known != first_guesses_.end()) {
        return known->second;
    }
    const Cell cell = guesser.choose(field, counter_, budget).cell;
    if (first_guesses_.size() < most_kept) {
        first_guesses_.emplace(std::move(position), cell);
    }
    return cell;
}

Interval confidence_interval(std::int64_t wins, std::int64_t games) {
    constexpr double z = 1.959964;
    const auto n = static_cast<double>(games);
    const auto won = static_cast<double>(wins);
    const double centre = (won + z * z / 2) / (n + z * z);
    const double reach = z * std::sqrt(won * (n - won) / n + z * z / 4) / (n + z * z);
    return {std::max(0.0, centre - reach), std::min(1.0, centre + reach)};
}

} // namespace mines::solver
