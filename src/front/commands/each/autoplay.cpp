#include "library/solver/autoplay.hpp"

#include "commands.hpp"
#include "front/commands/json.hpp"
#include "front/commands/progress.hpp"
#include "game/words/figures.hpp"
#include "game/words/titles.hpp"
#include "platform/os/environment.hpp"

#include <atomic>
#include <future>
#include <ostream>
#include <thread>

namespace mines::commands {
namespace {

/// Each game has a seed of its own, so it does not matter which thread takes it.
std::int64_t count_wins(const Invocation& call, Level level, Seed seed, std::int64_t games,
                        std::uint64_t jobs) {
    std::atomic<std::int64_t> next = 0;
    std::atomic<std::int64_t> played = 0;
    const auto play_games = [&] {
        solver::Autoplayer player(level, call.settings.first_click, call.settings.dealing);
        std::int64_t wins = 0;
        for (std::int64_t game = next++; game < games; game = next++, ++played) {
            wins += player.wins(seed + game) ? 1 : 0;
        }
        return wins;
    };
    std::vector<std::future<std::int64_t>> threads(jobs);
    std::ranges::generate(threads, [&] { return std::async(std::launch::async, play_games); });

    const bool shows_progress = os::errors_go_to_terminal();
    std::int64_t wins = 0;
    for (auto& thread : threads) {
        while (shows_progress && thread.wait_for(Millis(200)) != std::future_status::ready) {
            draw_progress(call.console.errors, played, games);
        }
        wins += thread.get();
    }
    if (shows_progress) {
        draw_progress(call.console.errors, games, games);
        call.console.errors << '\n';
    }
    return wins;
}

} // namespace

int autoplay_command(const Invocation& call) {
    const Arguments& arguments = call.arguments;
    const Level level = arguments.level().value_or(beginner);
    call.check_can_be_fair(level);
    const Dealing dealing = rules_of(call.settings.dealing).spares_needed_guesses
                                ? call.settings.dealing
                                : Dealing::plain;
    const auto games =
        static_cast<std::int64_t>(arguments.number("--games", 1, 1'000'000'000).value_or(1000));
    const std::uint64_t jobs = arguments.number("--jobs", 1, 1024)
                                   .value_or(std::max(1U, std::thread::hardware_concurrency()));
    const Seed seed = arguments.seed().value_or(seed_from_clock());

    const std::int64_t wins = count_wins(call, level, seed, games, jobs);
    const double rate = static_cast<double>(wins) / static_cast<double>(games);
    const auto [low, high] = solver::confidence_interval(wins, games);
    if (arguments.has("--json")) {
        call.print(line_of({{"level", name_of(level)},
                            {"shape", name_of(level.size.shape)},
                            {"first_click", name_of(call.settings.first_click)},
                            {"dealing", rules_of(dealing).name},
                            {"seed", seed},
                            {"games", games},
                            {"wins", wins},
                            {"win_rate", rate},
                            {"interval", {low, high}}}));
    } else {
        call.print(
            call.words("autoplay.result",
                       words::contest_title(call.words, {.level = level, .dealing = dealing}), wins,
                       games, words::percent(call.words, rate, 2),
                       words::percent(call.words, low, 2), words::percent(call.words, high, 2)));
    }
    return 0;
}

} // namespace mines::commands
