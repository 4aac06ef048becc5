#include "mines/core/metrics.hpp"
#include "mines/formats/replays.hpp"
#include "support/folders.hpp"
#include "support/pictures.hpp"
#include "support/replay_files.hpp"

#include <doctest/doctest.h>

namespace mines::test {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view rawvf_board = "Board:\n*00\n000\n00*\nEvents:\n";

/// Plays events such as "lc 1 2; lr 1 2", by row and column, and tells what became of them.
std::string after_events(std::string_view script, const std::string& header = "") {
    std::string text = header + std::string(rawvf_board);
    for (std::size_t i = 0; i < script.size(); i += 8) {
        text += "0.00 " + std::string(script.substr(i, 2)) + " (" +
                std::to_string((script[i + 5] - '1') * 16) + ' ' +
                std::to_string((script[i + 3] - '1') * 16) + ")\n";
    }
    const Recording game = formats::read_rawvf(text).recording;
    const auto [left, right, chord] = game.clicks;
    return picture_of(game_at_end(game)).substr(0, 3) + ' ' + std::to_string(left) +
           std::to_string(right) + std::to_string(chord);
}

} // namespace

TEST_CASE("the mouse's state machine") { // The top row, then the left, right and chord clicks.
    CHECK(after_events("lc 3 3; lr 1 2") == ".1. 100");
    CHECK(after_events("lr 1 2; lc 0 0; lr 0 0") == "... 000");
    CHECK(after_events("lc 1 2; lr 1 2; rc 1 1; lc 1 2; lr 1 2; rr 1 2") == "F10 111");
    CHECK(after_events("lc 1 2; lr 1 2; rc 1 2; lc 1 2; rr 1 2; lr 1 3") == ".1. 101");
    CHECK(after_events("mc 1 2; mr 1 2; lc 1 2; lr 1 2; rc 1 1; rr 1 1; sc 1 2; lr 1 2") ==
          "F10 111");
    CHECK(after_events("lc 1 2; lr 1 2; rc 1 1; rr 1 1; lc 1 2; lr 1 2", "SuperClick: on\n") ==
          "F10 111");
    CHECK(after_events("rc 1 1; rr 1 1; rc 1 1; rr 1 1; mt 1 1; rc 1 2; rr 1 2; rc 1 2") ==
          ".?. 040");
}

TEST_CASE("time comes from the events, from the first reveal on") {
    const std::string events = "-0.6 rc (0 0)\n-0.6 rr (0 0)\n0,29 LC 2 1 (16 0)\n0.29 lr (16 0) "
                               "(l)\nnumber1 2 1\n1.5 rr (0 0)\n"
                               "1.6 lc (40 40)\n1.600 lr (40 40)\n1.6 boom\n9.0 lc (0 0)\n";
    const Recording game =
        formats::read_rawvf("TIME: 99\nStatus: won\n" + std::string(rawvf_board) + events)
            .recording;
    CHECK(game_at_end(game).status() == Status::lost);
    CHECK(game_at_end(game).time() == 1310ms);
}

TEST_CASE("a game reads back the same from every format, whatever its file is called") {
    for (Seed seed = 0; seed < 60; ++seed) {
        const Recording game = random_game(
            {{3 + static_cast<int>(seed % 20), 6}, 1 + static_cast<int>(seed % 9)}, seed, 150);
        for (const auto& file : replay_files(game)) {
            INFO(file.first, " seed ", seed);
            const Recording read =
                formats::read_source(seed % 2 == 0 ? file.first : "game", file.second).recording;
            REQUIRE(*read.layout == *game.layout);
            REQUIRE(read.log == game.log);
            REQUIRE(read.clicks == game.clicks);
        }
    }
}

TEST_CASE("a game with undo and question marks is exported as its surviving moves, as practice") {
    for (Seed seed = 0; seed < 100; ++seed) {
        Recording game = random_game(beginner, seed, 60, true);
        game.log.insert(game.log.begin(), {.move = {Verb::chord, {1, 1}}});
        game.log.push_back({Entry::Kind::undo});
        const formats::Source read = formats::read_rawvf(formats::write_rawvf({game, true, true}));
        REQUIRE(read.recording.log == surviving_moves(game.log));
        REQUIRE(picture_of(game_at_end(read.recording)) == picture_of(game_at_end(game)));
        REQUIRE(read.is_practice);
    }
}

TEST_CASE("a binary file that is cut off anywhere is refused, with the place") {
    for (const auto& file : replay_files(random_game({{5, 4}, 3}, 1, 6))) {
        for (std::size_t length = 0; length < file.second.size() && !file.first.ends_with("rawvf");
             ++length) {
            INFO(file.first, " cut at ", length);
            REQUIRE(contains(complaint_of([&] {
                                 return formats::read_source(file.first,
                                                             file.second.substr(0, length));
                             }),
                             ", byte "));
        }
    }
}

TEST_CASE("an inconsistent RAWVF names its line") {
    const auto complaint = [](const std::string& header, const std::string& events = "") {
        return complaint_of(
            [&] { return formats::read_rawvf(header + std::string(rawvf_board) + events); });
    };
    CHECK(contains(complaint("Mines: 3\n"), "line 2: It claims 3 mines, but its board has 2"));
    CHECK(contains(complaint("Width: 4\n"), "line 3: This row has 3 cells"));
    CHECK(contains(complaint("Height: 2\n"), "line 5: There are more than 2 rows"));
    CHECK(contains(complaint("Height: 2000000000\n"), "from 1 to 1000"));
    CHECK(contains(complaint("Width: three\n"), "line 1: The width must be a whole number"));
    CHECK(contains(complaint("SquareSize: 0\n"), "one pixel"));
    CHECK(contains(complaint("AutoFlag: on\n"), "cannot be replayed"));
    const std::string whole = formats::write_rawvf({random_game(beginner, 1, 9)});
    CHECK(contains(
        complaint_of([&] { return formats::read_rawvf(whole.substr(0, whole.find(")\n") + 2)); }),
        "cut off"));
    for (const char* cut : {"0.", "0.1 l", "0.1 lc 1 1", "0.1 lc (5 1"}) {
        CHECK(contains(complaint("", cut), "line 6"));
    }
}

TEST_CASE("a small game has the figures that were worked out for it") {
    // Two openings, and between them a chord that was begun by an idle right press.
    const std::string events =
        "0.0 lc (40 8)\n0.1 lr (40 8)\n0.5 rc (8 8)\n0.6 rr (8 8)\n0.9 rc (24 24)\n1.0 lc (24 24)\n"
        "1.1 lr (24 24)\n1.2 rr (24 24)\n2.0 lc (8 40)\n2.1 lr (8 40)\n";
    const Recording game = formats::read_rawvf(std::string(rawvf_board) + events).recording;
    const Result result = result_of(game, game_at_end(game));
    CHECK((result.status == Status::won && result.time == 2s));
    CHECK((result.metrics.bbbv == 2 && result.metrics.solved_bbbv == 2 && result.zini == 2));
    CHECK(game.clicks == Clicks{2, 1, 1});
}

TEST_CASE("real replays match the corpus, and so do their exports" * doctest::test_suite("corpus") *
          doctest::skip(!has_corpus())) {
    std::vector<nlohmann::json> cases = corpus_cases("replays/expected.jsonl");
    std::ranges::copy(corpus_cases("mvf/expected.jsonl"), std::back_inserter(cases));
    for (const auto& expected : cases) {
        const std::string name = expected["file"];
        INFO(name);
        const formats::Source source = formats::read_source(
            name, content_of(corpus_file((name.ends_with(".mvf") ? "mvf/" : "replays/") + name)));
        for (const Recording& game :
             {source.recording, formats::read_rawvf(formats::write_rawvf(source)).recording}) {
            const Result result = result_of(game, game_at_end(game));
            nlohmann::json found = expected;
            found.update({{"rows", game.layout->rows()},
                          {"won", result.status == Status::won},
                          {"time_ms", result.time.count()},
                          {"bbbv", result.metrics.bbbv},
                          {"solved_bbbv", result.metrics.solved_bbbv},
                          {"zini", result.zini.value()},
                          {"left", game.clicks.left},
                          {"right", game.clicks.right},
                          {"chord", game.clicks.chord}});
            CHECK(nlohmann::json::diff(expected, found).dump() == "[]");
        }
        if (const auto board = corpus_file("boards/" + name.substr(0, name.find('.')) + ".mbf");
            exists(board)) {
            CHECK(*formats::read_source("board", content_of(board)).recording.layout ==
                  *source.recording.layout);
        }
    }
}

} // namespace mines::test
