#include "library/unicode/saved_text.hpp"
#include "library/unicode/typed.hpp"
#include "library/unicode/utf8.hpp"
#include "library/unicode/width.hpp"

#include <doctest/doctest.h>

#include <ostream>

namespace mines::unicode {

TEST_CASE("every length of character survives encoding") {
    const std::u32string text = U"aé雷\U0001F4A3";
    CHECK(encode(text) == "aé雷\xF0\x9F\x92\xA3");
    CHECK(decode(encode(text)) == text);
}

TEST_CASE("broken UTF-8 never hides the text after it") {
    CHECK(encode(char32_t{0xD800}) + encode(char32_t{0x110000}) == "\uFFFD\uFFFD");
    CHECK(decode("\xE9z") == U"\uFFFDz");
    CHECK(decode("\xC0\x9B") == U"\uFFFD\uFFFD"); // An overlong ESC.
    CHECK(decode("\xED\xA0\x80") == U"\uFFFD\uFFFD\uFFFD");
}

TEST_CASE("UTF-16 reads in either order, and half a pair hides nothing after it") {
    using namespace std::string_literals;
    const std::string little = "\xFF\xFE\x3D\xD8\xA3\xDC\n\0"s;
    CHECK(plain_text(little) == "\U0001F4A3\n");
    CHECK(saved_like(little, plain_text(little)) == little);
    CHECK(plain_text("\xFE\xFF\xD8\x3D\0\n\xDC\xA3\xD8\x3D\0"s) == "\uFFFD\n\uFFFD\uFFFD");
}

TEST_CASE("width counts terminal columns") {
    CHECK(width("\u0915\u093E") == 2);       // With a spacing mark.
    CHECK(width("\u1112\u1161\u11AB") == 2); // Three letters of one Hangul syllable.
    CHECK(width("扫雷") == 4);
    CHECK(width("e\u0301") == 1);
    CHECK(padded("雷", 4) == "雷  ");
    CHECK(shortened("扫雷扫雷扫雷", 8) == "扫雷...");
}

TEST_CASE("printable text cannot command a terminal") {
    CHECK(printable("a\x1B[2J\x07\xC2\x9B\n雷") == "a[2J雷");
}

TEST_CASE("lines break at spaces, between wide characters, and never before a stop") {
    using Lines = std::vector<std::string>;
    CHECK(wrapped("one two three", 7) == Lines{"one two", "three"});
    CHECK(wrapped("abcdef", 4) == Lines{"abcd", "ef"});
    CHECK(wrapped("这里有雷。", 8) == Lines{"这里有", "雷。"});
    CHECK(wrapped("雷", 1) == Lines{"雷"});
}

TEST_CASE("a Chinese keyboard types the same command") {
    CHECK(folded("\u3000Ｒ ３，５\r") == "r 3,5");
}

TEST_CASE("a number is all of its text, and fits") {
    CHECK(to_number<int>("12") == 12);
    CHECK_FALSE(to_number<int>("12abc"));
    CHECK_FALSE(to_number<int>("99999999999"));
    CHECK_FALSE(to_number<unsigned>("-1"));
}

} // namespace mines::unicode
