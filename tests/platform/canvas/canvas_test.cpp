#include "platform/canvas/canvas.hpp"

#include <doctest/doctest.h>

#include <ostream>

namespace mines::canvas {

TEST_CASE("text is clipped at every edge") {
    Canvas canvas(4, 2);
    canvas.write({-1, 0}, "abcdef");
    canvas.write({0, 2}, "below");
    canvas.write({1, 1}, "扫雷");
    CHECK(canvas.text() == "bcde\n 扫\n");
}

TEST_CASE("writing over half of a wide character clears the other half") {
    Canvas canvas(4, 1);
    canvas.write({0, 0}, "扫雷");
    canvas.write({1, 0}, "ab");
    CHECK(canvas.text() == " ab\n");
}

TEST_CASE("an accent joins its letter and a control character is dropped") {
    Canvas canvas(4, 1);
    CHECK(canvas.write({0, 0}, "e\u0301\x1Bx") == 2);
    CHECK(canvas.text() == "e\u0301x\n");
}

TEST_CASE("a letter keeps all its combining marks") {
    for (const std::string name : {"ปิ่น", "हूँ", "Nguye\u0302\u0303n"}) {
        canvas::Canvas canvas(10, 1);
        canvas.write({}, name);
        CHECK(canvas.text() == name + '\n');
    }
}

} // namespace mines::canvas
