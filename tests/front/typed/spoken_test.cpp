#include "front/typed/commentary.hpp"
#include "game/words/figures.hpp"
#include "game/words/titles.hpp"
#include "library/unicode/utf8.hpp"
#include "mines/solver/hint.hpp"
#include "support/network.hpp"
#include "support/shell.hpp"

#include <doctest/doctest.h>

namespace mines::test {
namespace {

std::vector<std::string_view> words_in(std::string_view text) {
    return unicode::split(text, " \n");
}

/// Knows only what it is told. It builds its own picture of the board from the answers to `row`.
class BlindPlayer {
public:
    explicit BlindPlayer(Level level) : view_(level) {}

    void hear_row(int row, std::string_view answer) {
        for (const std::string_view run :
             unicode::split(answer.substr(answer.find(':') + 1), ",.")) {
            const std::vector<std::string_view> words = words_in(run);
            const int first = std::stoi(std::string(words[0]));
            const int last = words[1] == "to" ? std::stoi(std::string(words[2])) : first;
            for (int column = first; column <= last && words.back() != "covered"; ++column) {
                view_.open({row, column - 1}, words.back() == "blank" ? 0 : words.back()[0] - '0');
            }
        }
    }

    /// Gives the rows to ask about.
    std::vector<int> hear_move(Position at, std::string_view answer) {
        const std::vector<std::string_view> words = words_in(answer);
        if (words.size() == 1) {
            view_.open(at, answer == "Blank." ? 0 : answer[0] - '0');
            return {};
        }
        std::vector rows{std::stoi(std::string(words.at(5))) - 1};
        while (words[4] == "rows" && rows.back() != std::stoi(std::string(words.at(7))) - 1) {
            rows.push_back((rows.back() + 1) % view_.size().height);
        }
        return rows;
    }

    /// The counter of mines was said at the start, and so was the board's size.
    [[nodiscard]] Position next_move(Position last) const {
        return solver::hint_for(view_, last, [](Position) { return false; }).cell;
    }

private:
    PlayerView view_;
};

} // namespace

TEST_CASE("a player who sees no grid wins on every shape, at under 15 words a move") {
    for (const Shape shape : all_shapes) {
        CAPTURE(name_of(shape));
        const Level level = standard_levels_in(shape)[2];
        const Shell shell;
        // Each visit continues the game, says one line and hears the answer.
        Rows arguments{"--spoken", name_of(level), "--no-guess", "--seed", "4"};
        const auto ask = [&](const std::string& line) {
            const std::string out =
                shell.run(std::exchange(arguments, {"--spoken", "--continue"}), line + '\n').out;
            const std::size_t start = out.find('\n', out.find("Mines left")) + 1;
            return out.substr(start, out.find('\n', start) - start);
        };
        BlindPlayer player(level);
        for (Position at = level.size.centre();; at = player.next_move(at)) {
            const std::string answer =
                ask(std::to_string(at.row + 1) + ' ' + std::to_string(at.column + 1));
            REQUIRE(words_in(answer).size() <= 15);
            if (answer.starts_with("You won")) {
                break;
            }
            for (const int row : player.hear_move(at, answer)) {
                player.hear_row(row, ask("row " + std::to_string(row + 1)));
            }
        }
    }
}

TEST_CASE("a player looks about, and moves beside the cell last looked at") {
    const Shell shell;
    const Rows lines{
        "r e", "4 1", "next", "look 2 2", "f nw", "c",
    };
    const std::string board = shell.folder.write("board.txt", "*..*\n....\n....\n....\n...*\n");
    const std::string out =
        shell.run({"--spoken", "--board", board}, words::joined(lines, "\n")).out;
    for (const char* answer :
         {"Look at a cell first", "Opened 15 cells, in rows 2 to 5, columns 1 to 4.",
          "Row 2, column 1 is 1.", "North covered, northeast covered, east 1, southeast blank",
          "Flag. 2 mines left.", "You won in "}) {
        CHECK_MESSAGE(contains(out, answer), out);
    }
}

TEST_CASE("by ear, everything is reached by a word, and nothing said is a bare sign or a picture") {
    std::string script =
        "menu\nhelp\n1 1\npause\nstatus\nhint\nodds\nplay 2x2/3\n1 1\nreview\nagain\nscores\n"
        "tables\ndaily\ndrill chain\nhint\nlearn\n";
    for (int lesson = 0; lesson < 20; ++lesson) {
        script += "hint\nnext\ncontinue\n";
    }
    for (const char* language : {"en", "zh"}) {
        const Ran ran = Shell().run({"--spoken", "--kiosk", "--lang", language}, script);
        CHECK(ran.status == 0);
        for (const std::string_view word : words_in(ran.out)) {
            const std::u32string signs = unicode::decode(word);
            CHECK_MESSAGE(std::ranges::any_of(signs, unicode::is_letter_or_digit), word);
        }
        for (const char* unheard :
             {"cursor", "marked", "光标", "标出", "3BV", "0:0", "(1,", "1-2", "1 2 3 4"}) {
            CHECK_MESSAGE(!contains(ran.out, unheard), std::string(unheard));
        }
        const words::Words words(language);
        for (const char* heard :
             {"line.paused", "ear.no_tables", "lesson.where_to_guess", "verdict.no_mistakes"}) {
            CHECK_MESSAGE(contains(ran.out, words(heard)), std::string(heard));
        }
    }
}

TEST_CASE("by ear, a game that is over can be asked about and taken back") {
    const Shell shell;
    const std::string board = shell.folder.write("board.txt", "*..*\n....\n....\n....\n...*\n");
    const std::string out =
        shell
            .run({"--spoken", "--board", board}, "4 1\nf 1 1\nf 1 1\n1 1\nrow 1\n1 2\nu\nu\nu\nu\n")
            .out;
    for (const char* answer :
         {"Covered. 3 mines left.", "Row 1: 1 is a mine", "Covered 15 cells again"}) {
        CHECK_MESSAGE(contains(out, answer), out);
    }
}

TEST_CASE("by ear, the menu works from any way in, and a stray move reaches no other game") {
    const Shell shell;
    const std::string out =
        shell
            .run({"drill", "hole", "--spoken"},
                 "odds\nreview\nlearn 21\nplay expert\nlearn 20\ncontinue\n5 5\nagain\n")
            .out;
    for (const char* answer : {"have no odds", "not finished a game yet", "numbered from 1 to 20",
                               "Minesweeper, Expert", "That was the last lesson."}) {
        CHECK_MESSAGE(contains(out, answer), out);
    }
    CHECK(out.find("20 of 20") != out.rfind("20 of 20"));
    CHECK(shell.run({"history", "--json"}).out.empty());
}

TEST_CASE("by ear, a word that only reads out, or is refused, leaves the play where it was") {
    const Shell shell;
    CHECK(contains(shell.run({"--spoken"}, "learn 5\nmenu\nscores\nc 4 4\n").out,
                   "Right. That number had"));
    const std::string out = shell.run({"--spoken", "--seed", "3"}, "5 5\nrace bot9\nstatus\n").out;
    CHECK(contains(out, "10 mines left. Time"));
}

TEST_CASE("in co-op by ear, a partner's move is one line") {
    Party party(match_config());
    const together::Client& ada = party.open({Mode::coop, match_level, 2});
    together::Client& bob = party.join({.name = "bob"});
    const words::Words words("en", true);
    std::ostringstream out;
    typed::Commentary commentary(ada, words, out);
    commentary.catch_up(party.network.now);
    for (const auto& [move, heard] : {std::pair{"r 4 1", "By bob: Row 4, column 1 is 1.\n"},
                                      {"f 1 5", "By bob: Row 1, column 5 is a flag.\n"}}) {
        out.str("");
        party.play(bob, move);
        commentary.catch_up(party.network.now);
        CHECK(out.str() == heard);
    }
}

TEST_CASE("figures are spelled as they are said, and a name or an invitation is left alone") {
    using namespace std::chrono_literals;
    const words::Words english("en", true);
    CHECK(exact_time(english, 62'500ms) == "1 minute 2.50 seconds");
    CHECK(clock_time(english, 0s) == "0 seconds");
    CHECK(clock_time(english, 3601s) == "1 hour 1 second");
    CHECK(english("pattern.1-2-1") == "1 2 1");
    CHECK(english("line.frozen", 5) == "You hit a mine, and are frozen for 5 seconds.");
    CHECK(level_title(english, {{8, 9}, 10}) == "8 by 9 with 10 mines");
    CHECK(level_title(english, {{6, 6, Shape::hex}, 1}) == "Hex 6 by 6 with 1 mine");
    CHECK(words::day_title(english, 20260304) == "4 March 2026");
    const words::Words chinese("zh", true);
    CHECK(percent(chinese, 1.0 / 3, 1) == "百分之 33 点 3");
    CHECK(exact_time(chinese, 980ms) == "0 点 9 8 秒");
    CHECK(contains(cell_text(chinese, {2, 0}), "第 3 排"));
    for (const std::string kept : {"join 127.0.0.1:45/4x5k2x3", "3:16", "1-2 s  ROW COL"}) {
        CHECK(english("speech.sentence", kept) == kept + '.');
    }
}

} // namespace mines::test
