#include "support/pictures.hpp"
#include "support/pty.hpp"

#include <doctest/doctest.h>

namespace mines::test {
namespace {

/// One press or release of a recorded game.
struct ButtonChange {
    int button; ///< As terminals number them.
    bool pressed;
    Position cell; ///< It may be off the board.
};

/// Read here apart from the game's own reader, which keeps only the moves.
std::vector<ButtonChange> button_changes_in(std::string_view avf) {
    constexpr std::size_t expert_header = 6 + 2 * 99;
    constexpr int pixels = 16;
    const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(avf.at(at)); };
    std::size_t at = avf.find(']', avf.find("[2|", expert_header)) + 1;
    while (byte(at + 1) > 1 || byte(at + 2) != 1) {
        ++at;
    }
    const std::map<int, std::pair<int, bool>> codes{
        {3, {0, true}},    {5, {0, false}}, {21, {0, false}}, {33, {1, true}},  {65, {1, false}},
        {193, {1, false}}, {9, {2, true}},  {17, {2, false}}, {145, {2, false}}};
    std::vector<ButtonChange> changes;
    for (; byte(at + 2) != 0 || byte(at + 6) != 0; at += 8) {
        if (const auto code = codes.find(byte(at)); code != codes.end()) {
            changes.push_back({code->second.first,
                               code->second.second,
                               {(byte(at + 5) << 8 | byte(at + 7)) / pixels,
                                (byte(at + 1) << 8 | byte(at + 3)) / pixels}});
        }
    }
    return changes;
}

std::string report_of(ButtonChange change, canvas::Point at, bool old_encoding) {
    if (old_encoding) {
        const auto field = [](int value) { return static_cast<char>(value + ' '); };
        return std::string("\x1B[M") + field(change.pressed ? change.button : 3) + field(at.x + 1) +
               field(at.y + 1);
    }
    return "\x1B[<" + std::to_string(change.button) + ';' + std::to_string(at.x + 1) + ';' +
           std::to_string(at.y + 1) + (change.pressed ? 'M' : 'm');
}

/// Sends the changes to Expert at 80x24, and gives the screen once the game is over.
std::string ending_after(const std::string& board, const std::vector<ButtonChange>& changes,
                         bool old_encoding) {
    const Scratch home;
    Pty game(home, {{"--board", board}});
    game.wait_for("f flag");
    const canvas::Point corner = game.first_cell();
    for (const ButtonChange& change : changes) {
        const canvas::Point at{corner.x + 2 * change.cell.column, corner.y + change.cell.row};
        game.type(report_of(change, expert.size.contains(change.cell) ? at : canvas::Point{},
                            old_encoding));
    }
    game.type("\x1BOP"); // F1 is answered once all before it has been played.
    game.wait_for("\"F1\"");
    return game.text();
}

} // namespace

TEST_CASE("real players' Expert wins are won again from their buttons" *
          doctest::test_suite("corpus") * doctest::skip(!has_corpus())) {
    int games = 0;
    for (const nlohmann::json& expected : corpus_cases("replays/expected.jsonl")) {
        const std::string name = expected["file"];
        if (name.starts_with("avf_exp") && expected["won"] == true) {
            const std::filesystem::path file = corpus_file("replays/" + name);
            for (const bool old_encoding : {false, true}) {
                CHECK_MESSAGE(
                    contains(ending_after(file.string(), button_changes_in(content_of(file)),
                                          old_encoding),
                             "You won"),
                    name);
            }
            ++games;
        }
    }
    CHECK(games >= 3);
}

TEST_CASE("a 1.5 click wins a game in either encoding") {
    const Scratch folder;
    std::string board = '*' + std::string(29, '.') + '\n';
    for (int row = 1; row < 16; ++row) {
        board += std::string(30, '.') + '\n';
    }
    const std::vector<ButtonChange> changes{{0, true, {1, 1}},  {0, false, {1, 1}},
                                            {2, true, {0, 0}},  {0, true, {1, 1}},
                                            {2, false, {1, 1}}, {0, false, {1, 1}}};
    for (const bool old_encoding : {false, true}) {
        CHECK(contains(ending_after(folder.write("board.txt", board), changes, old_encoding),
                       "You won"));
    }
}

} // namespace mines::test
