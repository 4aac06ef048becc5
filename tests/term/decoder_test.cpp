#include "mines/term/decoder.hpp"

#include <doctest/doctest.h>

namespace mines::term {
namespace {

using screen::Button;
using screen::Click;
using screen::Key;
using Events = std::vector<screen::Event>;

/// Also checks that it makes no difference how the link splits the bytes.
Events decoded(std::string_view bytes) {
    Events whole;
    Decoder().feed(bytes, whole);
    Events split;
    Decoder decoder;
    for (const char& byte : bytes) {
        decoder.feed({&byte, 1}, split);
    }
    CHECK(whole == split);
    return whole;
}

} // namespace

TEST_CASE("each terminal's spelling of a key is understood") {
    CHECK(decoded("\x1B[A\x1BOA") == Events(2, Key::up));
    CHECK(decoded("\x1B[1;2D\x1B[d") == Events(2, Key::shift_left));
    CHECK(decoded("\x1B[H\x1BOH\x1B[1~\x1B[7~") == Events(4, Key::home));
    CHECK(decoded("\n\r\n\x1BOM") == Events(3, Key::enter));
    CHECK(decoded("\x7F\b") == Events(2, Key::backspace));
    CHECK(decoded("雷") == Events{Key{U'雷'}});
}

TEST_CASE("clicks act on release, in order, at any column") {
    CHECK(decoded("\x1B[<0;251;2M\x1B[<0;251;2m\x1B[<2;1;1m") ==
          Events{Click{Button::left, {250, 1}}, Click{Button::right, {0, 0}}});
}

TEST_CASE("unknown sequences leak nothing") {
    CHECK(decoded("\x1B[15~\x1BOP\x1B[?1;2c\x1B[Mqqq\x1B[[A\x1B[<64;1;1Mf") == Events{Key{U'f'}});
    CHECK(decoded("\x1B[" + std::string(999, '1') + "qf") == Events{Key{U'f'}});
}

TEST_CASE("Ctrl-C gets through an unfinished sequence") {
    CHECK(decoded("\x1B[1;\x03") == Events{screen::control('c')});
}

TEST_CASE("a lone ESC waits, and one before another key does not") {
    Decoder decoder;
    Events events;
    decoder.feed("\x1B\x1B[B\x1B", events);
    CHECK(events == Events{Key::escape, Key::down});
    decoder.release_escape(events);
    CHECK(events == Events{Key::escape, Key::down, Key::escape});
}

} // namespace mines::term
