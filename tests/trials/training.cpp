#include "training.hpp"

#include "cores.hpp"
#include "gradient.hpp"

#include <cmath>
#include <deque>

namespace mines::test {
namespace {

using solver::row_of;
using solver::Weights;

/// Old examples lean on an old network's estimates, so only those of the last rounds are studied.
constexpr std::size_t rounds_kept = 8;
constexpr int studies_of_example = 3;
/// A batch is cut into a fixed number of parts, so that its sum does not depend on the cores.
constexpr int parts_of_batch = 2;
constexpr int examples_of_part = 128;
constexpr float first_pace = 0.0015F;

Weights random_weights(Random& random) {
    Weights weights;
    std::ranges::generate(weights,
                          [&] { return static_cast<float>(random.below(2001) - 1000) / 4000; });
    auto network = std::bit_cast<solver::Network>(weights);
    network.danger.fill(0.02F);
    return row_of(network);
}

/// Kingma and Ba's Adam, with a little decay of the weights.
class Learner {
public:
    explicit Learner(const Weights& weights) : weights_(weights), steady_(weights) {}

    void study(std::span<const Example* const> batch, float pace) {
        const auto network = std::bit_cast<solver::Network>(weights_);
        std::vector<Weights> parts(parts_of_batch);
        on_every_core(parts_of_batch, [&](int part) {
            parts[part] =
                gradient_of(network, batch.subspan(part * examples_of_part, examples_of_part));
        });
        warmth_ += 0.002F * (1 - warmth_);
        for (std::size_t i = 0; i < weights_.size(); ++i) {
            float slope = 0;
            std::ranges::for_each(parts, [&](const Weights& part) { slope += part[i]; });
            slopes_[i] += 0.1F * (slope - slopes_[i]);
            squares_[i] += 0.002F * (slope * slope - squares_[i]);
            const float step = slopes_[i] / (std::sqrt(squares_[i] / warmth_) + 1e-6F);
            weights_[i] -= pace * (step + 0.005F * weights_[i]);
            steady_[i] += 0.02F * (weights_[i] - steady_[i]);
        }
    }

    /// A running mean, without the jitter of single steps.
    [[nodiscard]] solver::Network network() const {
        return std::bit_cast<solver::Network>(steady_);
    }

private:
    Weights weights_;
    Weights steady_;
    Weights slopes_{};
    Weights squares_{};
    float warmth_ = 0; // What `squares_` would be if every square had been 1.
};

std::vector<Example> play_round(const solver::Network& network, Seed first_seed, int games) {
    std::vector<std::vector<Example>> by_game(games);
    on_every_core(games,
                  [&](int game) { by_game[game] = examples_from(network, first_seed + game); });
    std::vector<Example> examples;
    for (std::vector<Example>& some : by_game) {
        std::ranges::move(some, std::back_inserter(examples));
    }
    return examples;
}

double miss_in(std::span<const Example> examples) {
    double squares = 0;
    double trust = 0;
    for (const Example& one : examples) {
        squares += one.trust * (one.chance - one.estimate) * (one.chance - one.estimate);
        trust += one.trust;
    }
    return std::sqrt(squares / trust);
}

} // namespace

solver::Network train(Schedule schedule, const std::function<void(int, double)>& report) {
    Random random(0);
    Learner learner(random_weights(random));
    std::deque<std::vector<Example>> kept;
    std::vector<const Example*> batch(parts_of_batch * examples_of_part);
    for (int round = 0; round < schedule.rounds; ++round) {
        kept.push_front(
            play_round(learner.network(), round * schedule.games_a_round, schedule.games_a_round));
        kept.resize(std::min(kept.size(), rounds_kept));
        report(round, miss_in(kept.front()));
        const float pace = first_pace * static_cast<float>(schedule.rounds - round) /
                           static_cast<float>(schedule.rounds);
        const auto any_of = [&](const auto& some) {
            return &some[random.below(static_cast<int>(some.size()))];
        };
        for (std::size_t done = 0; done < studies_of_example * kept.front().size();
             done += batch.size()) {
            std::ranges::generate(batch, [&] { return any_of(*any_of(kept)); });
            learner.study(batch, pace);
        }
    }
    return learner.network();
}

std::string weights_file(const solver::Network& network) {
    std::string text =
        "// Made by scripts/train. src/library/solver/value/network.hpp gives the order.\n";
    std::size_t count = 0;
    for (const float weight : row_of(network)) {
        text += std::to_string(std::lround(weight * solver::stored_one));
        text += ++count % solver::Network::units == 0 ? ",\n" : ",";
    }
    return text;
}

} // namespace mines::test
