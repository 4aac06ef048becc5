#include "self_play.hpp"

#include "library/solver/autoplay.hpp"
#include "library/solver/guess/guesser.hpp"
#include "mines/core/deal.hpp"
#include "mines/core/layout.hpp"

#include <ranges>

namespace mines::test {
namespace {

using solver::Appraiser;
using solver::Budget;
using solver::Cell;
using solver::Field;

/// With more unopened safe cells than this, a step is a stride of so many reveals. The mean over
/// one cell's numbers is exact, but hundreds of such steps would lie between two guesses.
constexpr std::size_t few_unopened_safe = 3;
constexpr int stride = 16;
constexpr double trust_in_stride = 0.15;
/// The part of the next step's surprise that a step takes on. Between strides it is high, or what
/// matters only much later, such as a corner that may become a 50/50, would be learned wrongly.
constexpr double echo_of_stride = 0.85;
constexpr double echo_of_mean = 0.5;

/// A line that leaves the game's own is followed for so many steps.
constexpr int side_steps = 3;
constexpr int side_lines = 2;

/// Quicker than the one in use. It has its own contests, so tuning those leaves the weights alone.
solver::Strategy strategy_with(const solver::Network& network) {
    const solver::Shortlist contest{.nearly_best = 0.95, .finalists = 6};
    return {.network = &network, .early = contest, .middle = contest, .first_look = {}};
}

class SelfPlay {
public:
    SelfPlay(const solver::Network& network, FirstClick rule, Seed seed)
        : network_(network), guesser_(strategy_with(network)), random_(seed),
          layout_(lay_mines(expert, rule, solver::autoplay_start(expert.size, rule), random_)) {
        const Field field(expert);
        follow(field, field.cell_of(solver::autoplay_start(expert.size, rule)), std::nullopt);
    }

    std::vector<Example> examples;

private:
    /// From a reveal until a loss, an end-game, or the last of a side line's steps.
    void follow(Field field, Cell first, std::optional<int> steps) {
        std::vector<Example> line;
        for (bool goes_on = open(field, first); goes_on && std::ssize(line) != steps;) {
            Budget budget(Budget::second);
            field.tidy();
            counter_.count(field, budget);
            counter_.settle_certain(field);
            field.propagate();
            if (field.unknown() == 0) {
                break;
            }
            Example& example = line.emplace_back(surveyor_.survey(field, counter_));
            example.estimate = example.chance = network_.chance_of(example.survey, activity_);
            goes_on = surveyor_.unopened_safe().empty() ? guess(field, example, !steps)
                                                        : go_on(field, example);
        }
        keep(std::move(line), field.unknown() == 0);
    }

    /// These two take a step, set the example's chance if they can, and say whether the line lives.
    bool guess(Field& field, Example& example, bool with_side_lines) {
        open_unopened_safe(field, field.cell_count()); // Whatever is left teaches nothing.
        Budget budget(Budget::second);
        field.tidy();
        counter_.count(field, budget);
        const solver::Guess chosen = guesser_.choose(field, counter_, budget);
        if (chosen.chance) {
            example.chance = *chosen.chance;
            return false;
        }
        counter_.write_risks(field, risks_);
        example.chance = mean_after(field, {chosen.cell, risks_[chosen.cell]});
        if (with_side_lines) {
            std::vector<Cell> others = guesser_.finalists();
            std::erase(others, chosen.cell);
            for (int i = 0; i < side_lines && !others.empty(); ++i) {
                const Cell other = others[random_.below(static_cast<int>(others.size()))];
                std::erase(others, other);
                follow(field, other, side_steps);
            }
        }
        return open(field, chosen.cell);
    }

    bool go_on(Field& field, Example& example) {
        const std::span<const Cell> unopened_safe = surveyor_.unopened_safe();
        if (unopened_safe.size() > few_unopened_safe) {
            example.trust = trust_in_stride;
            open_unopened_safe(field, stride);
            return true;
        }
        example.chance = mean_after(field, {unopened_safe.front(), 0});
        return open(field, unopened_safe.front());
    }

    double mean_after(Field& field, solver::Reveal reveal) {
        Budget budget(Budget::second);
        return appraiser_.chance_after(field, reveal, counter_.layouts(), network_, {}, budget);
    }

    bool open(Field& field, Cell cell) const {
        const Position at = field.position_of(cell);
        if (layout_.is_mine(at)) {
            return false;
        }
        field.show(cell, layout_.number_at(at));
        return field.propagate();
    }

    /// Those that touch nothing unknown are not counted.
    void open_unopened_safe(Field& field, int most) const {
        for (std::size_t i = 0; i < field.settled().size() && most > 0; ++i) {
            const Cell cell = field.settled()[i];
            if (field.is_unopened_safe(cell) && field.unknown_around(cell) > 0) {
                open(field, cell);
                --most;
            }
        }
    }

    /// Passes each step's surprise back along the line. A stride's is noisy, so it stops at a mean.
    void keep(std::vector<Example> line, bool is_won) {
        double estimate = 1; // Of the step after.
        double surprise = 0;
        bool is_exact = true;
        if (!is_won && !line.empty() && line.back().trust < 1) { // Nothing follows this stride.
            estimate = line.back().estimate;
            line.pop_back();
        }
        for (Example& step : line | std::views::reverse) {
            if (step.trust < 1) {
                step.chance = estimate + echo_of_stride * surprise;
            } else if (is_exact) {
                step.chance += echo_of_mean * surprise;
            }
            estimate = step.estimate;
            surprise = step.chance - step.estimate;
            is_exact = step.trust == 1;
        }
        std::ranges::move(line, std::back_inserter(examples));
    }

    const solver::Network& network_;
    solver::Guesser guesser_;
    Random random_;
    Layout layout_;
    solver::Counter counter_;
    solver::Surveyor surveyor_;
    Appraiser appraiser_{counter_};
    solver::Network::Activity activity_;
    std::vector<double> risks_;
};

} // namespace

std::vector<Example> examples_from(const solver::Network& network, Seed seed) {
    return SelfPlay(network, seed % 4 == 0 ? FirstClick::opening : FirstClick::safe, seed).examples;
}

} // namespace mines::test
