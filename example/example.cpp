// Deals a board that needs no guess, and lets the solver play it. Usage: example [LEVEL]
#include <mines/core/fault.hpp>
#include <mines/formats/position.hpp>
#include <mines/solver/no_guess.hpp>
#include <mines/solver/odds.hpp>

#include <iostream>

int main(int count, char** words) try {
    using namespace mines;
    const Level level = parse_level(count > 1 ? words[1] : "beginner");
    std::optional<Position> next = level.size.centre();
    Random random(seed_from_clock());
    const auto layout = solver::lay_no_guess(level, FirstClick::opening, *next, random);
    if (!layout) {
        throw Fault("deal.none");
    }

    Game game(level, false);
    game.lay(std::make_shared<Layout>(*layout));
    // The solver is shown only what a player sees.
    for (; !game.is_over(); next = solver::best_reveal(game.view())) {
        game.play({Verb::reveal, *next});
    }
    std::cout << formats::write_position(game)
              << (game.status() == Status::won ? "Won\n" : "Lost\n");
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
