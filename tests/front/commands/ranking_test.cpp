// Which games rank and count, as the commands show it.

#include "game/play/daily.hpp"
#include "game/play/dealer.hpp"
#include "game/words/figures.hpp"
#include "library/unicode/typed.hpp"
#include "support/desk.hpp"
#include "support/keys.hpp"
#include "support/shell.hpp"
#include "support/sql.hpp"

#include <doctest/doctest.h>

namespace mines::test {
namespace {

using namespace std::chrono_literals;

struct RankingShell : Shell {
    RankingShell() { folder.write("config.toml", "player = 'ada'"); }

    /// The typed moves that win a board.
    static Rows moves_to_win(const Layout& layout, Position first) {
        Rows moves;
        for (const Position at : winning_reveals(layout, first)) {
            moves.push_back(std::to_string(at.row + 1) + ' ' + std::to_string(at.column + 1) +
                            '\n');
        }
        return moves;
    }
    [[nodiscard]] nlohmann::json last() const { return run({"history", "--json"}).json().at(0); }
    [[nodiscard]] nlohmann::json statistics(const std::string& level) const {
        return run({"stats", level, "--json"}).json().at(0);
    }
    void pretend_away(Millis time) const {
        run_sql(folder.path("data/games.sqlite"),
                "UPDATE games SET running_at = running_at - " + std::to_string(time.count()));
    }
    /// Plays a dealt game on a board of 3BV 4, whose second and later moves come at `time`.
    void store_game(std::string_view moves, Millis time, bool has_help = false) {
        play::Session session(profile, ranked_from({"..*.", "...."}));
        play_all(session, "r 1 1");
        if (has_help) {
            session.note_help({});
        }
        play_all(session, moves, Instant(time));
    }

    store::Profile profile{folder.path("data"), "ada"};
    Recording daily = play::daily_game(today());
    Rows daily_moves = moves_to_win(*daily.layout, *daily.rules.start);
    std::string first = daily_moves.front();
    std::string rest = words::joined(std::span(daily_moves).subspan(1), "");
    std::string plain_win = "r 2 3; r 1 4; r 2 4";
};

} // namespace

TEST_CASE_FIXTURE(RankingShell,
                  "a typed pause interrupts a game and says so, but keeps its streaks") {
    const std::string out = run({"daily", "--line"}, "pause\n" + first + "pause\n" + rest).out;
    CHECK(contains(out, "Paused. Any command starts the clock again.\n")); // It had not begun.
    CHECK(contains(out, "clock again. This game does not rank"));
    CHECK(contains(out, "interrupted, streak 1"));
    CHECK(last()["unranked"] == "interrupted");
    CHECK(run({"scores", "--json"}).out.empty());
    CHECK(statistics("intermediate")["streak"] == 1);
}

TEST_CASE_FIXTURE(RankingShell, "after a typed quit, the clock runs on for two minutes") {
    run({"daily", "--line"}, first + "q\n");
    pretend_away(100s);
    run({"--continue", "--line"}, rest);
    CHECK(last()["unranked"].is_null());
    CHECK(last()["time_ms"] >= 100'000);
}

TEST_CASE_FIXTURE(RankingShell, "after two minutes, the clock has stood still") {
    run({"daily", "--line"}, first);
    pretend_away(1h);
    CHECK(last()["unranked"] == "interrupted");
    CHECK(contains(run({"--continue", "--line"}, rest).out, "its clock stopped"));
    CHECK(last()["unranked"] == "interrupted");
    CHECK(last()["time_ms"] < 3'600'000);
}

TEST_CASE_FIXTURE(RankingShell, "a script is too fast for a kiosk, and only there") {
    CHECK(contains(run({"daily", "--line", "--kiosk"}, first + rest).out, "too fast to rank"));
    CHECK(last()["unranked"] == "too_fast");
    run({"daily", "--line", "--player", "bo"}, first + rest);
    CHECK(last()["ranked"] == true);
    profile.is_guest = true;
    store_game(plain_win, 266ms);
    CHECK(last()["unranked"] == "too_fast");
    store_game(plain_win, 267ms);
    CHECK(last()["ranked"] == true);
}

TEST_CASE_FIXTURE(RankingShell, "a win in one click does not rank, even after a flag") {
    CHECK(contains(run({"2x2/3", "--line"}, "f 2 2\n1 1\n").out,
                   "A win in one click does not rank."));
    CHECK(last()["unranked"] == "one_click");
}

TEST_CASE_FIXTURE(RankingShell,
                  "streaks leave known boards out, help ends them, and mastery takes 100 games") {
    store_game(plain_win, 5s);
    run({"--line", "--board", "1"}, "1 1\n2 3\n1 4\n2 4\n");
    run({"--line", "--board", "1"}, "1 1\n1 3\n");
    store_game(plain_win, 5s);
    CHECK((statistics("4x2/1")["streak"] == 2 && statistics("4x2/1")["games"] == 4));
    store_game(plain_win, 5s, true);
    CHECK(statistics("4x2/1")["streak"] == 0);
    for (int game = 3; game < 99; ++game) {
        store_game("r 1 3", 5s);
    }
    CHECK(statistics("4x2/1")["mastery"].is_null());
    store_game(plain_win, 5s);
    CHECK(statistics("4x2/1")["mastery"] == 3);

    CHECK_FALSE(contains(run({"daily", "--line"}, first + "hint\n" + rest).out, "streak"));
}

TEST_CASE_FIXTURE(RankingShell, "every past daily has a leaderboard, and a future one has none") {
    int day = day_of(std::chrono::system_clock::now() + std::chrono::days(2));
    for (int days = 0; days < 12; ++days, day = play::day_before(day)) {
        const auto session = play::session_for_day(profile, day, day, false);
        for (const Position at :
             winning_reveals(*session->recording().layout, *session->rules().start)) {
            session->play(Verb::reveal, at, {});
        }
    }
    CHECK(run({"scores", "daily", "--json"}).json().size() == 7);
    CHECK(run({"scores", "daily", "--all", "--json"}).json().size() == 10);
    CHECK(run({"history", "--json"}).json().back()["ranked"] == false);
}

TEST_CASE_FIXTURE(RankingShell,
                  "the same wins can be put in order of speed or efficiency, or without flags") {
    store_game("f 1 3; f 1 3; " + plain_win, 1s);
    store_game("r 1 1; " + plain_win, 2s);
    store_game(plain_win, 3s);
    const auto ids = [&](Rows options) {
        options.insert(options.begin(), {"scores", "--json"});
        std::string all;
        std::ranges::for_each(run(options).json(),
                              [&](const auto& win) { all += win["id"].dump(); });
        return all;
    };
    CHECK(ids({"--by", "speed"}) == "123");
    CHECK(ids({"--by", "efficiency"}) == "321");
    CHECK(ids({"--no-flags"}) == "23");
    CHECK(contains(run({"scores", "--by", "efficiency"}).out, "0:03.00"));
    CHECK(run({"scores", "--by", "date"}).status == 2);
}

TEST_CASE_FIXTURE(
    RankingShell,
    "one press that sets three flags is one click, and without assists a wasted one") {
    const std::string board = folder.write("board.txt", ".*..\n**..\n");
    const std::string moves = "1 1\nf 1 1\nc 1 1\n1 4\n";
    run({"--line", "--board", board}, moves);
    CHECK((last()["moves"] == 6 && last()["clicks"] == 4 && last()["wasted_clicks"] == 1));
    CHECK((last()["efficiency"] == 0.5 && last()["no_flags"] == false &&
           last()["dealing"] == "random"));
    run_sql(folder.path("data/games.sqlite"), "UPDATE games SET wasted = NULL");
    CHECK(last()["wasted_clicks"] == 1);
    folder.write("config.toml", "assists = false");
    run({"--line", "--board", board}, moves);
    CHECK((last()["moves"] == 4 && last()["wasted_clicks"] == 2 && last()["no_flags"] == true));
}

TEST_CASE_FIXTURE(
    RankingShell,
    "an export keeps its first-click rule, and another program's game spares one cell") {
    store_game(plain_win, 9s);
    const std::string file = folder.name("game.rawvf");
    run({"export", "last", "-o", file});
    std::string text = content_of(file);
    CHECK(contains(run({"import", file, "--player", "bo"}).out, R"(first_click = "opening")"));
    folder.write("game.rawvf", text.erase(text.find("FirstClick"), 20));
    CHECK(contains(run({"import", file, "--player", "cy"}).out, R"(first_click = "safe")"));

    Recording again = ranked_from({"..*.", "...."});
    again.rules.first_click = FirstClick::safe;
    profile.player = "cy";
    CHECK(play::Session(profile, again).best() == 9s);
    CHECK(contains(run({"--line", "--board", file}).out, "Start at row 1, column 1."));
}

TEST_CASE_FIXTURE(RankingShell, "a win on a no-guess board is named as one, and sorted by itself") {
    store_game(plain_win, 9s);
    store_game(plain_win, 1s);
    run_sql(folder.path("data/games.sqlite"), "UPDATE games SET no_guess = 1 WHERE id = 2");
    CHECK(run({"history", "--sort", "time", "--json"}).json().at(0)["id"] == 1);
    CHECK(contains(run({"history"}).out, "4x2/1, no-guess"));
}

TEST_CASE_FIXTURE(RankingShell, "a spreadsheet gets the keys of JSON, and every name as text") {
    for (const auto& [name, cell] : {std::pair{"=1+1", R"("'=1+1")"},
                                     {"007", R"("'007")"},
                                     {"＠x", R"("'＠x")"},
                                     {"a\",b\x1B", R"("a"",b")"},
                                     {"雷", R"("雷")"}}) {
        run({"2x2/3", "--line", "--player", name}, "1 1\n");
        const std::string out = run({"history", "--csv", "--player", name}).out;
        CHECK(out.starts_with("id,player,level,"));
        CHECK(unicode::split(out.substr(0, out.find('\n')), ",").size() == last().size());
        CHECK_MESSAGE(contains(out, ',' + std::string(cell) + R"(,"2x2/3","square",)"), out);
    }
    CHECK(run({"history", "--csv", "--json"}).status == 2);
}

TEST_CASE_FIXTURE(RankingShell,
                  "inspect gives the shortest way, and refuses a board that is too large") {
    const auto way =
        run({"inspect", folder.write("a.txt", "...\n.*.\n...\n"), "--shortest", "--json"})
            .json()
            .at(0);
    CHECK((way["fewest_clicks"] == 5 && way["shortest"].size() == 5 &&
           way["shortest"][1] == nlohmann::json{"flag", 2, 2}));
    std::string rows;
    for (int row = 0; row < 51; ++row) {
        rows += '*' + std::string(49, '.') + '\n';
    }
    CHECK(contains(run({"inspect", folder.write("b.txt", rows), "--shortest"}).errors, "2500"));
}

TEST_CASE("a speed is cut, and never rounded up to a milestone") {
    CHECK(words::speed_text(words::Words(), 2.996) == "2.99");
    CHECK(words::speed_text(words::Words(), 0.29) == "0.29");
    CHECK(words::cut_percent(words::Words(), 0.996) == "99%");
}

} // namespace mines::test
