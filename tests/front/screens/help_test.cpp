#include "table.hpp"

#include <doctest/doctest.h>

namespace mines::test {
namespace {

/// Turns to the first page of the help that has these words, if any has.
bool help_says(Table& table, const std::string& words) {
    table.type("?");
    bool found = table.says(words);
    for (int page = 0; page < 9 && !found; ++page) {
        table.type(down);
        found = table.says(words);
    }
    table.type("\x1B");
    return found;
}

} // namespace

TEST_CASE("help leads with the rules and five keys") {
    Table table;
    table.type("?");
    CHECK(table.says(table.context.look.words("help.goal")));
    CHECK(table.shows("Space   reveal a cell"));
    CHECK_FALSE(table.shows("Shift"));
    table.wheel(1);
    CHECK(table.shows("Shift+Arrows"));
}

TEST_CASE("the rest of the help has every line of the key table, and explains the figures") {
    for (const std::string& language : words::languages()) {
        Table table({.language = language});
        CHECK_FALSE(help_says(table, table.context.look.words("help.flag_mode")));
        table.context.look.has_used_mouse = true;
        for (const settings::ActionInfo& info : settings::actions()) {
            CHECK_MESSAGE(help_says(table, table.context.look.words(info.topic)), info.topic);
        }
        CHECK((help_says(table, "3BV") && help_says(table, "ZiNi")));
    }
}

TEST_CASE("help lists only what works") {
    Table table({.mouse = false, .key_preset = settings::KeyPreset::two_handed});
    CHECK(help_says(table, "Ctrl+Z"));
    table.context.host.guest = &table.guest;
    CHECK_FALSE(help_says(table, "Ctrl+Z"));
    CHECK_FALSE(help_says(table, "click or a tap"));
    CHECK_FALSE(help_says(table, "q, Ctrl+C"));
    CHECK(help_says(table, "q w e a s d z x c"));
}

TEST_CASE("the help opens from records and settings, and closes again") {
    for (const std::string item : {"Records", "Settings", "Custom"}) {
        CAPTURE(item);
        Table table;
        table.choose(item);
        const std::string before = table.text();
        table.type("?");
        CHECK(table.shows(item == "Records" ? "what ranks" : "(1 of "));
        table.type("?");
        CHECK(table.text() == before);
    }
}

} // namespace mines::test
