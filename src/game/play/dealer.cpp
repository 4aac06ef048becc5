#include "dealer.hpp"

#include "library/solver/deal/dealer.hpp"
#include "library/solver/explain/fair_guess.hpp"

namespace mines::play {
namespace {

std::optional<Level> with_fewer_mines(Rules rules, Position first) {
    Level& level = rules.level;
    rules.first_click = FirstClick::opening;
    // Such a board may have no answer at any density, so the offer is tried. Where a wrapped side
    // is as short as can be, no number tells the cells along it apart.
    constexpr int tiny = 36;
    const Size size = level.size;
    const bool is_cramped =
        size.area() <= tiny ||
        (size.shape == Shape::wrap && std::min(size.width, size.height) == shortest_wrapped_side);
    Random random(0);
    for (level.mines = std::min(level.mines * 3 / 4, level.size.area() * 3 / 10); level.mines > 0;
         level.mines -= 1 + level.mines / 8) {
        if (!is_cramped || solver::deal_board(rules, first, random, solver::Budget(2'000'000))) {
            return level;
        }
    }
    return std::nullopt;
}

} // namespace

Recording new_game(const Rules& rules, std::optional<Seed> seed) {
    return {.rules = rules,
            .origin = seed ? Origin::seeded : Origin::random,
            .seed = seed ? *seed : seed_from_clock()};
}

Recording next_game(const Recording& last, const Rules& rules) {
    return can_deal(rules.level) ? new_game(rules) : same_board(last);
}

Recording same_board(const Recording& last) {
    Recording again{last.rules, last.origin, last.seed, last.day, last.layout};
    if (last.layout && !last.log.empty()) {
        again.origin = Origin::retried;
    }
    if (last.layout && rules_of(last.rules.dealing).spares_needed_guesses) {
        again.rules.dealing = Dealing::plain; // Its mines stay where they last lay.
    }
    // A no-guess board keeps its promise only from the start that it was dealt for.
    if (const std::optional<Position> first = first_reveal(last);
        first && !(rules_of(last.rules.dealing).is_no_guess && last.rules.start)) {
        again.rules.start = first;
    }
    return again;
}

std::optional<Layout> try_deal(const Rules& rules, Seed seed, Position first,
                               const std::atomic<bool>* stop) {
    Random random(seed);
    return solver::deal_board(rules, first, random,
                              solver::Budget(solver::steps_to_deal(rules), stop));
}

Layout deal(const Rules& rules, Seed seed, Position first) {
    if (std::optional<Layout> layout = try_deal(rules, seed, first)) {
        return std::move(*layout);
    }
    throw refusal_to_deal(rules, rules_to_offer(rules, seed, first));
}

bool is_too_large_to_be_fair(const Rules& rules) {
    return rules_of(rules.dealing).spares_needed_guesses && !solver::has_fair_guesses(rules);
}

Fault refusal_to_deal(const Rules& rules, const std::optional<Rules>& offer) {
    const std::string level = dimensions_of(rules.level);
    if (is_too_large_to_be_fair(rules)) {
        return Fault("fair.too_large", level, solver::most_cells_for_fair_guesses);
    }
    if (offer && offer->dealing != rules.dealing) {
        return Fault("deal.try_grade", level, rules_of(rules.dealing).name,
                     rules_of(offer->dealing).name);
    }
    return offer ? Fault("deal.try_fewer", level, dimensions_of(offer->level))
                 : Fault("deal.none", level);
}

std::optional<Rules> rules_to_offer(const Rules& rules, Seed seed, Position first,
                                    const std::atomic<bool>* stop) {
    Rules offer = rules;
    if (is_too_large_to_be_fair(rules)) {
        offer.dealing = Dealing::plain;
    } else if (const std::optional<Dealing> grade =
                   solver::nearest_grade(rules, first, seed, stop)) {
        offer.dealing = *grade;
    } else if (const std::optional<Level> fewer = with_fewer_mines(rules, first)) {
        offer.level = *fewer;
    }
    return offer == rules ? std::nullopt : std::optional(offer);
}

Recording undealt_daily(int day) {
    constexpr Seed daily_salt = 0xDA11'0000'0000'0000;
    constexpr int inset = 3;
    Random random(daily_salt + day);
    const Position start{inset + random.below(daily_level.size.height - 2 * inset),
                         inset + random.below(daily_level.size.width - 2 * inset)};
    return {.rules = {.level = daily_level, .dealing = Dealing::no_guess, .start = start},
            .origin = Origin::daily,
            .seed = random.next(),
            .day = day};
}

Recording daily_game(int day) {
    Recording game = undealt_daily(day);
    game.layout = std::make_shared<const Layout>(deal(game.rules, game.seed, *game.rules.start));
    return game;
}

} // namespace mines::play
