#include "game/settings/config.hpp"
#include "library/unicode/saved_text.hpp"
#include "support/pictures.hpp"

#include <doctest/doctest.h>

namespace mines::test {
namespace {

using settings::Action;
using settings::Settings;

struct Reading {
    explicit Reading(std::string_view bytes) {
        std::vector<Fault> found;
        settings = settings::read_config(bytes, {{"classic", "dark"}, {"en", "zh"}}, found);
        for (const Fault& fault : found) {
            mistakes += words::Words().explain(fault) + '\n';
        }
    }

    Settings settings;
    std::string mistakes;
};

} // namespace

TEST_CASE("a file reads the same however Notepad saved it") {
    const std::string text =
        "# 设置\nTheme = \"Classic\"  \n\nfirst-click = 'safe'\n[keys]\nflag = [\"f\", \"x\"]";
    const Settings clean = Reading(text).settings;
    CHECK(clean.theme == "classic");
    CHECK(clean.first_click == FirstClick::safe);
    CHECK(clean.keys.action_of(canvas::Key{U'x'}) == Action::flag);
    for (const std::string& saved :
         {unicode::saved_like("\xEF\xBB\xBF\r\n", text), unicode::saved_like("\xFF\xFE", text),
          unicode::saved_like("\xFE\xFF", text), "# caf\xE9\r" + text}) {
        CHECK(Reading(saved).mistakes.empty());
        CHECK(Reading(saved).settings == clean);
    }
}

TEST_CASE("each mistake is named with its line, and costs only its own entry") {
    const Reading read(
        "theme = 'clasic'\nmouse = 'no'\nlanguage = zh\nno_guess = true\n"
        "[keys]\nflag = ['f',\nchord = ['x']\nhnit = ['y']\nundo = ['spcae']\ncursor = 'block'\n");
    for (const char* mistake :
         {R"(line 1: "clasic" is no value for theme: the nearest is "classic")",
          "line 2: mouse must be true or false", "line 3: \"language = zh\" is not valid TOML",
          "line 6: \"flag = ['f',\" is not valid TOML",
          R"(line 8: Nothing is called "hnit": the nearest name is "hint")",
          R"(line 9: No key is called "spcae": the nearest name is "space")",
          "line 10: cursor belongs above"}) {
        CHECK_MESSAGE(contains(read.mistakes, mistake), read.mistakes);
    }
    Settings expected{.dealing = Dealing::no_guess};
    expected.keys.bind(Action::chord, {canvas::Key{U'x'}});
    CHECK(read.settings == expected);
}

TEST_CASE("a key bound twice is named, but two keys may be swapped") {
    const Reading twice("[keys]\nflag = 'c'\npause = ['f']\n");
    CHECK(contains(twice.mistakes, R"(line 2: The key "c" is bound twice, to flag and to chord)"));
    CHECK(twice.settings == Settings());
    CHECK(Reading("[keys]\nflag = 'c'\nchord = 'f'\n").mistakes.empty());
}

TEST_CASE("a default key that came later gives way to a player's own use of it") {
    const Reading read("[keys]\nflag = ['f', 't']\nhint = 'F2'\n");
    CHECK(read.mistakes.empty());
    CHECK(read.settings.keys.action_of(canvas::Key{U't'}) == Action::flag);
    CHECK(read.settings.keys.action_of(canvas::Key::f2) == Action::hint);
    CHECK(read.settings.keys.action_of(canvas::Key{U'n'}) == Action::new_game);
}

TEST_CASE("saving changes one value and keeps all else") {
    const settings::Assignment theme{false, "theme", "\"classic\""};
    const settings::Assignment flag{true, "flag", "[\"x\"]"};
    CHECK(with_assignment("", theme) == "theme = \"classic\"\n");
    CHECK(with_assignment("\xEF\xBB\xBF# 雷\r\ntheme='雷' # why\r\noops\r\n", theme) ==
          "\xEF\xBB\xBF# 雷\r\ntheme=\"classic\" # why\r\noops\r\n");
    CHECK(with_assignment("mouse = false\n\n# Mine\n[keys]\n", theme) ==
          "mouse = false\ntheme = \"classic\"\n\n# Mine\n[keys]\n");
    CHECK(with_assignment("theme = dark # why", theme) == "theme = \"classic\" # why\n");
    CHECK(with_assignment("mouse = false", flag) == "mouse = false\n\n[keys]\nflag = [\"x\"]\n");
    CHECK(with_assignment("[keys]\nflag = [\n  '#', # one\n  'y',\n] # two\n", flag) ==
          "[keys]\n# one\nflag = [\"x\"] # two\n");
    for (const char* other : {"[keys]\nundo = 'z'", "keys.undo = 'z'", "keys = { undo = 'z' }"}) {
        const Reading read(with_assignment(other, flag));
        CHECK(read.settings.keys.action_of(canvas::Key{U'x'}) == Action::flag);
        CHECK(read.settings.keys.action_of(canvas::Key{U'z'}) == Action::undo);
    }
}

} // namespace mines::test
