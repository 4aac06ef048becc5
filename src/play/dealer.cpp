#include "mines/play/dealer.hpp"

namespace mines::play {

Recording new_game(const Rules& rules, std::optional<Seed> seed) {
    return {.rules = rules,
            .origin = seed ? Origin::seeded : Origin::random,
            .seed = seed ? *seed : seed_from_clock()};
}

Recording next_game(const Recording& last) {
    if (!can_deal(last.rules.level)) {
        return same_board(last);
    }
    Rules rules = last.rules;
    rules.start.reset();
    return new_game(rules);
}

Recording same_board(const Recording& last) {
    return {.rules = last.rules,
            .origin = last.layout ? Origin::retried : last.origin,
            .seed = last.seed,
            .layout = last.layout};
}

Layout deal(const Rules& rules, Seed seed, Position first) {
    Random random(seed);
    return Layout(lay_mines(rules.level, rules.first_click, first, random));
}

} // namespace mines::play
