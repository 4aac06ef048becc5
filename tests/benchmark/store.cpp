#include "benchmark.hpp"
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

/// One player has them all, which is the worst case for every question.
void add_many_games(const Scratch& folder) {
    run_sql(folder.path("games.sqlite"), R"(
        WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 100000)
        INSERT INTO games (player, day, width, height, mines, first_click, no_guess, question_marks,
                           origin, seed, owner, date, ranked, outcome, playable, started, moves, time, bbbv)
        SELECT 'ada', 0, CASE i % 3 WHEN 0 THEN 9 WHEN 1 THEN 16 ELSE 30 END,
               CASE i % 3 WHEN 0 THEN 9 ELSE 16 END, CASE i % 3 WHEN 0 THEN 10 WHEN 1 THEN 40 ELSE 99 END,
               0, i % 2, 0, 0, i, 1, 1700000000000 + i * 60000, 1, 1 + (i % 5 = 0), 0, 1, 100,
               10000 + i * 7919 % 300000, 50 FROM n)");
}

void measure_command(const Scratch& folder, const std::string& command, const std::string& sign) {
    report("100,000 games: " + (command.empty() ? "menu" : command),
           median_millis(11,
                         [&] {
                             Launch launch{{"--data-dir", folder.name()}};
                             launch.arguments.insert(launch.arguments.end(),
                                                     command.empty() ? 0 : 1, command);
                             Pty game(folder, launch);
                             game.wait_until([&] { return contains(game.output(), sign); });
                         }),
           "ms");
}

/// `keys` lead from Records to the choice, whose screen `opener` then opens.
void measure_screen(const Scratch& folder, const std::string& name, const std::string& keys,
                    const std::string& sign, const std::string& opener = "\r") {
    std::vector<double> times;
    for (int run = 0; run < 11; ++run) {
        Pty game(folder, {{"--data-dir", folder.name(), "--player", "ada"}});
        game.wait_for("Records");
        game.type("\x1B[Fkkk\rjk" + keys + "jk"); // A step and back, so that no Enter is doubled.
        while (game.read_output(std::chrono::milliseconds(400))) {
        }
        times.push_back(millis_of([&] {
            game.type(opener);
            game.wait_for(sign);
        }));
    }
    report("100,000 games: " + name + " screen", median(times), "ms");
}

} // namespace

void measure_store() {
    const Scratch folder;
    measure_moves(folder, "new database");
    add_many_games(folder);
    measure_moves(folder, "100,000 games");
    measure_command(folder, "", "Custom");
    measure_command(folder, "scores", "Expert, no-guess");
    measure_command(folder, "stats", "Expert");
    measure_screen(folder, "Scores", "", "3BV/s");
    measure_screen(folder, "Statistics", "j", "Median");
    measure_screen(folder, "History", "jj", "Outcome");
    measure_screen(folder, "History by time", "jj\r", "0:10.0", "o");
    for (const std::string order : {"time", "speed"}) {
        report("100,000 games: the first page of history by " + order,
               median_millis(11,
                             [&] {
                                 run_command(program() + " history --player ada --sort " + order +
                                             " --data-dir " + folder.name() + " | head -1");
                             }),
               "ms");
    }
    measure_screen(folder, "Progress", "j\r", "Efficiency");
}

} // namespace mines::test
