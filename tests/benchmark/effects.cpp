// What the effects cost in bytes: each game is played with them and without.

#include "benchmark.hpp"
#include "frames.hpp"
#include "game/play/dealer.hpp"
#include "support/keys.hpp"

namespace mines::test {
namespace {

struct Bytes {
    double opening = 0;
    double loss = 0;
    double win = 0;
    double won_frame = 0;
};

Bytes bytes_of_game(Level level, Seed seed, canvas::Point window, bool effects) {
    const Scratch home;
    home.write(".config/minesweeper/config.toml", effects ? "" : "effects = false\n");
    Pty game(home, {.arguments = {name_of(level), "--seed", std::to_string(seed)},
                    .columns = window.x,
                    .rows = window.y});
    const auto cost = [&](const std::string& keys) {
        return static_cast<double>(type_and_settle(game, keys, past_effects));
    };
    const Layout layout = play::deal({level}, seed, level.size.centre());
    const std::vector<Position> reveals = winning_reveals(layout, level.size.centre());
    settle(game);
    Bytes bytes{.opening = cost(" ")};
    type_and_settle(game, keys_to(first_mine(layout)) + "\x0C");
    bytes.loss = cost(" ");
    cost('u' + keys_to_reveal(std::span(reveals).subspan(1, reveals.size() - 2)) +
         keys_to(reveals.back()));
    bytes.win = cost(" ");
    bytes.won_frame = static_cast<double>(type_and_settle(game, "\x0C"));
    return bytes;
}

} // namespace

void measure_effects() {
    constexpr Level sparse{{30, 16}, 15};
    const std::vector<std::pair<Level, canvas::Point>> settings{
        {expert, {80, 24}},    {expert, {132, 43}}, {beginner, {80, 24}},
        {beginner, {200, 55}}, {sparse, {80, 24}},  {sparse, {132, 43}}};
    for (const auto& [level, window] : settings) {
        Bytes worst;
        for (Seed seed = 1; seed <= 10; ++seed) {
            if (winning_reveals(play::deal({level}, seed, level.size.centre()), level.size.centre())
                    .size() < 2) {
                continue; // One reveal wins it, so it has no ripple and cannot be lost.
            }
            const Bytes with = bytes_of_game(level, seed, window, true);
            const Bytes without = bytes_of_game(level, seed, window, false);
            worst.opening = std::max(worst.opening, with.opening / without.opening);
            worst.loss = std::max(worst.loss, with.loss / without.loss);
            worst.win = std::max(worst.win, with.win / without.won_frame);
        }
        const std::string name =
            name_of(level) + " at " + std::to_string(window.x) + 'x' + std::to_string(window.y);
        report(name + ": worst ripple", worst.opening, "x the change");
        report(name + ": worst loss", worst.loss, "x the change");
        report(name + ": worst sweep", worst.win, "full frames");
    }
}

} // namespace mines::test
