#include "front/typed/command.hpp"
#include "front/typed/solo_seat.hpp"
#include "game/play/dealer.hpp"
#include "support/desk.hpp"

#include <doctest/doctest.h>

#include <sstream>

namespace mines::test {
namespace {

struct Caller : Desk {
    explicit Caller(Recording recording) {
        session = std::make_unique<play::Session>(profile, std::move(recording));
    }

    std::string transcript(const std::string& typed);

    settings::Settings settings;
    play::Solo solo{profile, settings};
    std::unique_ptr<play::Session>& session = solo.session;
};

std::string Caller::transcript(const std::string& typed) {
    typed::TypedLines lines(std::make_shared<std::istringstream>(typed));
    const words::Words words;
    std::ostringstream out;
    typed::Dialogue console{lines, out, words, profile, settings};
    typed::play_by_lines(console, solo);
    return out.str();
}

} // namespace

TEST_CASE("a reveal is taken as people type it") {
    for (const char* typed : {"r 3 5", "R 3 5", "r 3,5", " 3 , 5 ", "3 5\r", "３，５", "r3 5",
                              "reveal\t3\t5", "\xEF\xBB\xBFr 03 5"}) {
        CAPTURE(typed);
        CHECK(typed::parse_command(typed, {9, 9}) ==
              typed::Command{typed::Command::Kind::move, Verb::reveal, {2, 4}});
    }
}

TEST_CASE("input is read even if its reader starts as another ends") {
    for (int i = 0; i < 500; ++i) {
        typed::TypedLines lines(std::make_shared<std::istringstream>());
        lines.wait(std::chrono::steady_clock::now() + std::chrono::minutes(1));
        REQUIRE(lines.has_run_out());
    }
}

TEST_CASE("a bad line gets one line back, and changes nothing") {
    Caller caller(play::new_game({}, 1));
    const auto lines_for = [&](const std::string& typed) {
        return std::ranges::count(caller.transcript(typed), '\n');
    };
    for (const std::string& typed :
         Rows{"abc", "1,2abc", "10 1", "0 1", "-1 2", "r", "1", "1 2 3", "1.5 2",
              "1 99999999999999999999", "q 1", "\x1B[Ax", std::string(5000, '7')}) {
        CAPTURE(typed);
        CHECK(lines_for(typed + "\r\n\n") == lines_for("") + 1);
        CHECK_FALSE(contains(caller.transcript(typed), "\x1B"));
    }
    CHECK(caller.session->recording().log.empty());
    CHECK_FALSE(caller.session->recording().layout);
}

TEST_CASE("a game is printed with labels and ends with its result") {
    Caller caller(recording_from({"*..", "..."}));
    const std::string printed = caller.transcript("f 1 1\n1,3\n2 1\n1 1\n");
    CHECK(contains(printed, "   1 2 3\n"
                            "1  F 1 0\n"
                            "2  1 1 0\n"
                            "You won"));
    CHECK(caller.session->recording().log.size() == 3);
}

} // namespace mines::test
