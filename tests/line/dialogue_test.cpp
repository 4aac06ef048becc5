#include "mines/line/command.hpp"
#include "mines/line/dialogue.hpp"
#include "mines/play/dealer.hpp"
#include "support/pictures.hpp"

#include <doctest/doctest.h>

#include <sstream>

namespace mines::test {
namespace {

std::string transcript(play::Session& session, const std::string& typed) {
    std::istringstream in(typed);
    std::ostringstream out;
    line::play_by_lines(session, text::Words(), {in, out});
    return out.str();
}

} // namespace

TEST_CASE("a reveal is taken as people type it") {
    for (const char* typed : {"r 3 5", "R 3 5", "r 3,5", " 3 , 5 ", "3 5\r", "３，５", "r3 5",
                              "reveal\t3\t5", "\xEF\xBB\xBFr 03 5"}) {
        CAPTURE(typed);
        CHECK(line::parse_command(typed, {9, 9}) ==
              line::Command{line::Command::Kind::move, Verb::reveal, {2, 4}});
    }
}

TEST_CASE("a bad line gets one line back, and changes nothing") {
    play::Session session(play::new_game({}, 1));
    const auto lines_for = [&](const std::string& typed) {
        return std::ranges::count(transcript(session, typed), '\n');
    };
    for (const std::string& typed :
         Rows{"abc", "1,2abc", "10 1", "0 1", "-1 2", "r", "1", "1 2 3", "1.5 2",
              "1 99999999999999999999", "q 1", "\x1B[A", std::string(5000, '7')}) {
        CAPTURE(typed);
        CHECK(lines_for(typed + "\r\n\n") == lines_for("") + 1);
        CHECK_FALSE(contains(transcript(session, typed), "\x1B"));
    }
    CHECK(session.recording().log.empty());
    CHECK_FALSE(session.recording().layout);
}

TEST_CASE("a game is printed with labels and ends with its result") {
    play::Session session(recording_from({"*..", "..."}));
    const std::string printed = transcript(session, "f 1 1\n1,3\n2 1\n1 1\n");
    CHECK(contains(printed, "   1 2 3\n"
                            "1  F 1 0\n"
                            "2  1 1 0\n"
                            "You won"));
    CHECK(session.recording().log.size() == 3);
}

} // namespace mines::test
