#include "platform/terminal/decoder.hpp"
#include "platform/terminal/link_watch.hpp"

#include <doctest/doctest.h>

namespace mines::terminal {
namespace {

using canvas::Button;
using canvas::Key;
using Inputs = std::vector<canvas::Input>;
using Kind = canvas::MouseReport::Kind;

Inputs byte_by_byte(std::string_view bytes) {
    Inputs inputs;
    Decoder decoder;
    for (const char& byte : bytes) {
        decoder.read({&byte, 1}, inputs);
    }
    return inputs;
}

/// Also checks that it makes no difference how the link splits the bytes.
Inputs inputs_in(std::string_view bytes) {
    Inputs whole;
    Decoder().read(bytes, whole);
    CHECK(whole == byte_by_byte(bytes));
    return whole;
}

canvas::Input report(Kind kind, Button button = Button::left, canvas::Point at = {}) {
    return canvas::MouseReport{kind, button, at};
}

} // namespace

TEST_CASE("each terminal's spelling of a key is understood") {
    CHECK(inputs_in("\x1B[A\x1BOA") == Inputs(2, Key::up));
    CHECK(inputs_in("\x1B[1;2D\x1B[d") == Inputs(2, Key::shift_left));
    CHECK(inputs_in("\x1B[H\x1BOH\x1B[1~\x1B[7~") == Inputs(4, Key::home));
    CHECK(inputs_in("\n\r\n\x1BOM") == Inputs(3, Key::enter));
    CHECK(inputs_in("\x1B[Z\x1B\t") == Inputs(2, Key::shift_tab));
    CHECK(inputs_in("\x7F\b") == Inputs(2, Key::backspace));
    CHECK(inputs_in("雷") == Inputs{Key{U'雷'}});
}

TEST_CASE("mouse reports come in order, at any column") {
    CHECK(inputs_in("\x1B[<0;251;2M\x1B[<0;251;2m\x1B[<2;1;1m") ==
          Inputs{report(Kind::press, Button::left, {250, 1}),
                 report(Kind::release, Button::left, {250, 1}),
                 report(Kind::release, Button::right)});
}

TEST_CASE("presses, drags and the wheel are read in both encodings") {
    const Inputs expected{report(Kind::press, Button::right, {99, 1}),
                          report(Kind::drag, Button::right, {1, 1}),
                          report(Kind::release, Button::right, {1, 1}),
                          canvas::MouseReport{.kind = Kind::wheel, .turn = {0, 1}},
                          canvas::MouseReport{.kind = Kind::press, .shift = true}};
    CHECK(inputs_in("\x1B[<2;100;2M\x1B[<34;2;2M\x1B[<2;2;2m\x1B[<65;1;1M\x1B[<4;1;1M") ==
          expected);
    CHECK(inputs_in("\x1B[M\"\x84\"\x1B[MB\"\"\x1B[M#\"\"\x1B[Ma!!\x1B[M$!!") == expected);
    CHECK(inputs_in("\x1B[M\"!!\x1B[M#!!") ==
          Inputs{report(Kind::press, Button::right), report(Kind::release, Button::right)});
}

TEST_CASE("an old report's nameless release keeps a rolling chord going") {
    // Left stays down while right is clicked twice.
    CHECK(inputs_in("\x1B[M !!\x1B[M\"!!\x1B[M#!!\x1B[M\"!!\x1B[M#!!\x1B[M#!!\x1B[M#!!") ==
          Inputs{report(Kind::press), report(Kind::press, Button::right), report(Kind::release),
                 report(Kind::press), report(Kind::release), report(Kind::release, Button::right)});
}

TEST_CASE("an old report from past its last column leaks no letter") {
    using namespace std::string_view_literals;
    const Inputs inputs = inputs_in("\x1B[M \0q"sv);
    REQUIRE(inputs.size() == 1);
    CHECK(std::get<canvas::MouseReport>(inputs[0]).at.x < 0);
}

TEST_CASE("F2 is understood in each terminal's spelling") {
    CHECK(inputs_in("\x1BOQ\x1B[12~\x1B[[B") == Inputs(3, Key::f2));
    CHECK(inputs_in("\x1B[24~") == Inputs{Key::f12});
}

TEST_CASE("unknown sequences leak nothing") {
    CHECK(inputs_in("\x1B[99~\x1BOx\x1B[?1;2c\x1B[M\xA0qq\x1B[[Z\x1B[<128;1;1M\x1B[1;5Pf") ==
          Inputs{Key{U'f'}});
    CHECK(inputs_in("\x1B[" + std::string(999, '1') + "qf") == Inputs{Key{U'f'}});
}

TEST_CASE("Ctrl-C gets through an unfinished sequence") {
    CHECK(inputs_in("\x1B[1;\x03") == Inputs{canvas::control('c')});
}

TEST_CASE("a lone ESC waits, and one before another key does not") {
    Decoder decoder;
    Inputs inputs;
    decoder.read("\x1B\x1B[B\x1B", inputs);
    CHECK(inputs == Inputs{Key::escape, Key::down});
    decoder.read_escape(inputs);
    CHECK(inputs == Inputs{Key::escape, Key::down, Key::escape});
}

TEST_CASE("a paste is one input, whatever is in it and however it is cut") {
    const canvas::Paste paste{"ok\r\x1B[Aq\x1B[201"};
    CHECK(inputs_in("f\x1B[200~" + paste.text + "\x1B[201~ ") ==
          Inputs{Key{U'f'}, paste, Key::space});

    Inputs inputs;
    Decoder decoder;
    decoder.read("\x1B", inputs);
    decoder.read_escape(inputs);
    decoder.read("[200~n\x03\x1B[201~", inputs);
    CHECK(inputs == Inputs{Key::escape, canvas::Paste{"n\x03"}});
    CHECK(byte_by_byte("\x1B[200~with no end\x03") == Inputs{canvas::control('c')});
}

TEST_CASE("frames are spaced out only while a guest's terminal owes an answer") {
    using namespace std::chrono_literals;
    const Instant start;
    terminal::LinkWatch link(start);
    CHECK_FALSE(link.should_ask(start + 9s));
    CHECK(link.should_ask(start + 10s));
    CHECK_FALSE(link.should_ask(start + 11s));
    CHECK_FALSE(link.hold_frame(start + 11s));
    CHECK(link.hold_frame(start + 12s) == start + 12200ms);
    CHECK_FALSE(link.hold_frame(start + 12200ms));

    std::vector<canvas::Input> inputs;
    terminal::Decoder().read("\x1B[0n", inputs);
    CHECK(inputs.empty());
    link.hear(start + 12300ms);
    CHECK_FALSE(link.hold_frame(start + 12400ms));
}

} // namespace mines::terminal
