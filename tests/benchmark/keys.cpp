// How many keys a win takes, counted as they go into the real key handling.

#include "benchmark.hpp"
#include "fluent_player.hpp"
#include "front/screens/app/app.hpp"
#include "game/play/dealer.hpp"

#include <stdexcept>

namespace mines::test {
namespace {

int keys_to_win(Seed seed, settings::KeyPreset preset) {
    store::Profile profile({}, "ada"); // With no folder, nothing is saved.
    play::Worker worker;
    screens::Context context(profile, worker, {.key_preset = preset}, {});
    Instant now;
    screens::App app(context, now);
    context.start(play::new_game({.level = expert, .dealing = Dealing::no_guess}, seed));
    app.open(screens::Place::game, now);

    const Game& game = context.solo.session->game();
    int count = 0;
    const bool two_handed = preset != settings::KeyPreset::standard;
    for (std::vector keys{canvas::Key::space}; !keys.empty();) {
        for (const canvas::Key key : keys) {
            (void)app.take(key, now += Millis(200));
            worker.wait_for_new_jobs(std::chrono::minutes(1));
            worker.deliver(now);
            ++count;
        }
        keys = game.is_over() ? std::vector<canvas::Key>()
                              : fluent_keys(game, context.solo.session->cursor, two_handed);
    }
    if (game.status() != Status::won) {
        throw std::runtime_error("seed " + std::to_string(seed) + " was not won");
    }
    return count;
}

} // namespace

void measure_keys() {
    constexpr int games = 200;
    for (const auto preset : {settings::KeyPreset::standard, settings::KeyPreset::two_handed}) {
        double keys = 0;
        for (int game = 0; game < games; ++game) {
            keys += keys_to_win(game + 1, preset);
        }
        report(preset == settings::KeyPreset::standard ? "no-guess Expert, standard keys: mean"
                                                       : "no-guess Expert, two-handed: mean",
               keys / games, "keys");
    }
}

} // namespace mines::test
