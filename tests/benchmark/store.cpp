#include "benchmark.hpp"
#include "frames.hpp"
#include "game/play/dealer.hpp"
#include "support/desk.hpp"
#include "support/pty.hpp"
#include "support/sql.hpp"

namespace mines::test {
namespace {

void measure_moves(const Scratch& folder, const std::string& name) {
    store::Profile profile(folder.path(), "ada");
    std::vector<double> times;
    for (int game = 0; game < 20; ++game) {
        play::Session session(profile, play::new_game({expert}));
        expert.size.for_each([&](Position at) {
            times.push_back(millis_of([&] { session.play(Verb::flag, at, {}); }));
        });
    }
    std::ranges::sort(times);
    report(name + ": a move and its save, median", median(times), "ms");
    report(name + ": a move and its save, 99th percentile", times[times.size() * 99 / 100], "ms");
}

/// One player has them all at one level, which is the worst case for every question. Four in five
/// are wins, and a day has a thousand.
void add_many_games(const Scratch& folder) {
    run_sql(folder.path("games.sqlite"), R"(
        WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 100000),
            dated AS (SELECT i, (unixepoch() - (100000 - i) * 86) * 1000 AS date FROM n)
        INSERT INTO games (player, day, width, height, mines, first_click, no_guess, question_marks,
                           origin, seed, owner, date, listed, unranked, outcome, playable, started, moves,
                           clicks, flags, time, bbbv, solved_bbbv, loss)
        SELECT 'ada', 0, 30, 16, 99, 0, 0, 0, 0, i, 1, date, date, 0, 1 + (i % 5 = 0), 0, 1, 200,
               150 + i * 31 % 100, i % 3, 10000 + i * 7919 % 300000, 120 + i % 90, 120 + i % 90, 0
        FROM dated)");
}

void measure_command(const Scratch& folder, const std::string& command, const std::string& sign) {
    report("100,000 games: " + (command.empty() ? "menu" : command),
           median_millis(11,
                         [&] {
                             Pty game(folder, launch_of(command + " --data-dir " + folder.name()));
                             game.wait_until([&] { return contains(game.output(), sign); });
                         }),
           "ms");
}

/// `keys` lead from the menu to just before the page, which `opener` then opens.
void measure_screen(const Scratch& folder, const std::string& name, const std::string& keys,
                    const std::string& opener, const std::string& sign) {
    std::vector<double> times;
    for (int run = 0; run < 11; ++run) {
        Pty game(folder, {{"--data-dir", folder.name(), "--player", "ada"}});
        game.wait_for("Records");
        game.type(keys);
        while (game.read_output(std::chrono::milliseconds(400))) {
        }
        times.push_back(millis_of([&] {
            game.type(opener);
            game.wait_for(sign);
        }));
    }
    report("100,000 games: " + name, median(times), "ms");
}

} // namespace

void measure_store() {
    const Scratch folder;
    measure_moves(folder, "new database");
    add_many_games(folder);
    measure_moves(folder, "100,000 games");
    measure_command(folder, "", "Custom");
    measure_command(folder, "scores", "This week");
    measure_command(folder, "stats", "Expert");
    measure_screen(folder, "the tab Bests", "", "r", "Mastery");
    measure_screen(folder, "the tab Games", "r", "\t", "Result");
    measure_screen(folder, "the tab Progress", "r\t", "\t", "a new best");
    measure_screen(folder, "the tab Leaderboard", "r\t\t", "\t", "Player");
    measure_screen(folder, "the tab Dailies", "r\t\t\t", "\t", "not played");
    measure_screen(folder, "Games by time", "r\t", "o", "by time");
    measure_screen(folder, "Leaderboard by speed", "r\t\t\t", "o", "by speed");
    measure_screen(folder, "another level", "r", "h", "Intermediate");
    measure_command(folder, "history --sort time", "Outcome");
    measure_command(folder, "history --sort speed", "Outcome");
}

} // namespace mines::test
