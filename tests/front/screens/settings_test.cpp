#include "game/play/dealer.hpp"
#include "library/unicode/typed.hpp"
#include "table.hpp"

#include <doctest/doctest.h>

namespace mines::test {
namespace {

struct SettingsTable : Table {
    SettingsTable() {
        context.host.keep_setting = [this](const settings::Assignment& one) {
            file = with_assignment(file, one);
        };
        choose("Settings");
    }

    std::string file = "# Mine\n";
};

/// Nothing is clipped if a roomier window shows no word that this one lacks.
bool fits(Table& table) {
    const auto bare = [](std::string text) {
        std::erase_if(text, [](char c) { return c == ' ' || c == '\n'; });
        return text;
    };
    const std::string small = bare(table.text());
    const std::string large = table.text(86, 24);
    auto lines = unicode::split(unicode::trimmed(large), "\n");
    std::erase_if(lines, [](std::string_view line) { // Bars stretch, and a replay drops tips.
        return contains(line, "█") || contains(line, "Esc");
    });
    lines.pop_back(); // The footer may drop tips.
    return std::ranges::all_of(
        lines, [&](std::string_view line) { return contains(small, bare(std::string(line))); });
}

} // namespace

TEST_CASE("a setting shows at once and is saved") {
    SettingsTable table;
    const canvas::Style before = table.context.look.theme[settings::Role::open];
    table.type("hh");
    CHECK(table.context.look.theme[settings::Role::open] != before);
    table.type("jh");
    CHECK(table.shows("简体中文"));
    table.choose("玩家名");
    table.type("q雷x\x7F\r");
    CHECK(table.desk.profile.player == "q雷");
    CHECK(table.file == "# Mine\ntheme = \"classic\"\nlanguage = \"zh\"\nplayer = \"q雷\"\n");
}

TEST_CASE("keys are added, removed and reset, and help and the footer follow") {
    SettingsTable table;
    table.choose("Keys");
    table.choose("Flag");
    table.type("q");
    CHECK(table.shows("q belongs to \"Quit\""));
    table.type("\rx\rf");
    CHECK(table.file.ends_with("[keys]\nflag = [\"x\"]\n"));
    table.type("k\r \x7Fmm");
    CHECK(table.file.ends_with("reveal = [\"space\", \"enter\"]\nflag = [\"x\"]\n"));

    table.choose("Beginner");
    CHECK(table.shows("x flag"));
    table.type("flx");
    CHECK(table.shows("Mines  9"));
    table.type("?");
    CHECK(table.shows("x       put a flag on"));
}

TEST_CASE("a kiosk's guest cannot change their name") {
    SettingsTable table;
    table.type("m");
    table.context.host.guest = &table.guest;
    table.type("\rl");
    CHECK(table.context.settings.theme == "monochrome");
    CHECK_FALSE(table.shows("Player name"));
}

TEST_CASE("the menu remembers the last level from run to run") {
    Table table;
    table.choose("Expert");
    screens::Context later(table.desk.profile, table.worker, {}, {});
    canvas::Canvas menu(80, 24);
    screens::App(later, table.now).draw(menu, table.now);
    CHECK(contains(menu.text(), "▸ Expert"));
}

TEST_CASE("each cursor style marks the cursor's cell") {
    Table brackets({.cursor = settings::CursorStyle::brackets});
    brackets.play(play::new_game({expert}));
    CHECK(brackets.shows("▕ [ ] ▕"));

    Table terminal({.cursor = settings::CursorStyle::terminal});
    terminal.play(play::new_game({expert}));
    terminal.type("f");
    const canvas::Canvas canvas = terminal.canvas();
    CHECK(canvas.at(canvas.caret.value()).character == U'⚑');
}

TEST_CASE("every screen fits 80x24 in every language") {
    for (const std::string& language : words::languages()) {
        Table table({.language = language});
        table.play(play::new_game({expert}, 3));
        const auto check_after = [&](const std::string& keys) {
            table.type(keys);
            INFO(language, " after ", keys, "\n", table.text());
            CHECK(fits(table));
        };
        for (const char* keys :
             {" ", "i", "o", "p", " ?", " 9k9h j j j j j j j j j j ", "g", " v", "mm"}) {
            check_after(keys);
        }
        table.context.solo.session.reset(); // So that m stops at the menu.
        for (const std::string path :
             {"jjj\r", "jjjjj\r", "jjjjjj\r\r", "jjjjjj\rj\r", "jjjjjj\rjj\r", "jjjjjj\rjjj\r",
              "jjjjjjj\r", "jjjjjjj\r\x1B[Fkkkkkk\r"}) {
            check_after("mmm\x1B[H" + path);
        }
    }
}

} // namespace mines::test
