#include "front/commands/command_table.hpp"
#include "front/typed/compass.hpp"
#include "game/learn/course.hpp"
#include "game/settings/settings.hpp"
#include "game/settings/theme.hpp"
#include "game/words/explanations.hpp"
#include "game/words/figures.hpp"
#include "library/unicode/typed.hpp"
#include "support/folders.hpp"
#include "support/pictures.hpp"
#include "together/table/table.hpp"

#include <doctest/doctest.h>

#include <set>

namespace mines::test {
namespace {

using namespace std::chrono_literals;

/// Every string in the source that is spelled like a key, such as "menu.title".
std::set<std::string> keys_in_source() {
    std::set<std::string> keys;
    for (const auto& file : std::filesystem::recursive_directory_iterator(project_file("src"))) {
        const std::string source = file.is_regular_file() ? content_of(file) : "";
        for (const std::string_view piece : unicode::split(source, "\"")) {
            if (piece.find_first_not_of("abcdefghijklmnopqrstuvwxyz_.") == std::string::npos &&
                std::ranges::count(piece, '.') == 1 && piece.front() != '.' &&
                !piece.ends_with("pp") && !piece.ends_with(".inc") && !piece.ends_with(".toml") &&
                !piece.ends_with(".sqlite") && !piece.ends_with(".txt") &&
                !piece.ends_with(".pid")) {
                keys.emplace(piece);
            }
        }
    }
    return keys;
}

std::map<std::string, std::string> catalogue_of(const std::string& language) {
    std::map<std::string, std::string> sentences;
    const std::string file = content_of(project_file("assets/languages/" + language + ".txt"));
    for (const std::string_view line : unicode::split(file, "\n")) {
        if (const std::size_t equals = line.find(" = "); !line.starts_with('#')) {
            sentences.emplace(line.substr(0, equals), line.substr(equals + 3));
        }
    }
    return sentences;
}

/// Every key that the source puts together at run time, from the tables that it does so by.
std::set<std::string> composed_keys() {
    std::set<std::string> keys;
    const auto add = [&](std::initializer_list<const char*> starts, std::string_view name) {
        for (const char* start : starts) {
            keys.insert(start + std::string(name));
        }
    };
    for (const Level level : standard_levels) {
        add({"level."}, name_of(level));
    }
    for (const Shape shape : std::span(all_shapes).subspan(1)) {
        add({"level.", "shape."}, name_of(shape));
    }
    for (const ModeRules& mode : match_modes) {
        add({"mode.", "mode_title.", "mode_about.", "mode_now.", "mode_seats.", "mode_help."},
            mode.name);
    }
    for (const DealingRules& dealing : std::span(all_dealings).subspan(1)) {
        add({"dealing."}, dealing.name);
        if (!grade_named(dealing.name)) {
            add({"contest."}, dealing.name);
        }
    }
    for (const Outcome outcome :
         {Outcome::unfinished, Outcome::won, Outcome::lost, Outcome::abandoned}) {
        add({"outcome."}, name_of(outcome));
    }
    for (auto reason = Unranked::no; reason <= Unranked::match;
         reason = Unranked(static_cast<int>(reason) + 1)) {
        add({"kind."}, name_of(reason));
        if (reason > Unranked::no && reason < Unranked::imported) {
            add({"unranked."}, name_of(reason));
        }
    }
    for (int strength = 1; strength <= best_bot; ++strength) {
        add({"bot."}, std::to_string(strength));
    }
    for (const solver::Pattern pattern : solver::all_patterns) {
        add({"pattern."}, name_of(pattern));
    }
    for (const learn::Lesson& lesson : learn::course()) {
        add({"lesson."}, lesson.name);
        if (!lesson.example) {
            add({"course.", "task."}, lesson.name);
        }
    }
    for (const typed::Direction& direction : typed::compass) {
        add({"compass."}, direction.name);
    }
    for (const store::GameOrder& order : std::span(store::game_orders).subspan(1)) {
        add({"records.by_"}, order.name);
    }
    add({"proof.finished", "proof.needs"}, "_alone");
    return keys;
}

/// The same for the settings and the help.
std::set<std::string> composed_keys_of_settings() {
    std::set<std::string> keys{"setting.keys", "about.keys", "about.link"};
    for (const settings::ActionInfo& action : settings::actions()) {
        keys.insert("action." + std::string(action.name));
    }
    for (const commands::CommandInfo& command : commands::all_commands()) {
        keys.insert("command." + std::string(command.name));
    }
    for (const settings::SettingInfo& setting :
         settings::setting_table({settings::Themes().names()})) {
        keys.insert({"setting." + std::string(setting.name), "about." + std::string(setting.name)});
        for (const std::string& value : setting.choices) {
            if (!unicode::is_digits(value.substr(0, 1))) { // A size needs no words.
                keys.insert("value." + value);
            }
        }
    }
    for (const canvas::Key key :
         {canvas::Key::space, canvas::Key::page_up, canvas::Key::page_down}) {
        keys.insert("key." + std::string(settings::name_of(key)));
    }
    return keys;
}

} // namespace

TEST_CASE("the source and the catalogue hold the same keys") {
    const words::Words words;
    std::set<std::string> used = keys_in_source();
    std::erase_if(used,
                  [](const std::string& key) { return key.ends_with('.') || key.ends_with('_'); });
    used.merge(composed_keys());
    used.merge(composed_keys_of_settings());
    for (const std::string& key : used) {
        INFO(key);
        CHECK(words.has(key));
    }
    for (const learn::Lesson& lesson : learn::course()) { // A lesson need not have these.
        used.insert({"task_keys." + lesson.name, "closing." + lesson.name});
    }
    for (const commands::CommandInfo& command : commands::all_commands()) { // Nor a command these.
        used.insert("details." + std::string(command.name));
        for (const commands::OptionInfo& option : commands::options_of(command)) {
            used.insert(std::string(option.about) + "_for_" + std::string(command.name));
        }
    }
    for (const auto& entry : catalogue_of("en")) {
        const std::string key(entry.first.substr(entry.first.starts_with("spoken.") ? 7 : 0));
        INFO(key);
        // A count adds "_one" to a key, and the help adds "_is".
        const bool has_suffix = key.ends_with("_one") || key.ends_with("_is");
        CHECK((used.contains(key) || (has_suffix && used.contains(key.substr(0, key.rfind('_'))))));
        CHECK(std::ranges::all_of(entry.second, [](char c) { return c >= ' ' && c <= '~'; }));
    }
}

TEST_CASE("every language has every sentence, with the same details") {
    const auto outline = [](const std::string& language) {
        std::string keys;
        for (const auto& [key, sentence] : catalogue_of(language)) {
            std::set<std::string_view> details;
            for (std::size_t at = 0; (at = sentence.find_first_of("{}", at)) != std::string::npos;
                 at += 3) {
                details.insert(std::string_view(sentence).substr(at, 3));
            }
            keys.append(key).append(words::joined(Rows(details.begin(), details.end()), "")) +=
                '\n';
        }
        return keys;
    };
    const std::string english = outline("en");
    REQUIRE(words::languages().size() > 1);
    for (const std::string& language : words::languages()) {
        const std::string other = outline(language);
        const std::size_t same = std::ranges::mismatch(english, other).in1 - english.begin();
        CHECK_MESSAGE((english == other), language, " differs near ",
                      english.substr(same - std::min<std::size_t>(same, 30), 60));
    }
}

TEST_CASE("a detail stays text") {
    CHECK(words::Words()("result.won", "{0}\x1B[2J") == "You won in {0}[2J");
}

TEST_CASE("times are never rounded up") {
    CHECK(words::clock_time(words::Words(), 59999ms) == "0:59");
    CHECK(words::clock_time(words::Words(), 3723s) == "1:02:03");
    CHECK(words::exact_time(words::Words(), 61059ms) == "1:01.05");
}

TEST_CASE("a review counts a poor guess apart, and then does not say that there was no mistake") {
    using Kind = solver::Judgement::Kind;
    const std::array<solver::Judgement, 2> moves{{{Kind::best_guess}, {Kind::risky_guess}}};
    CHECK(words::review_figures(words::Words(), moves) ==
          std::vector<std::string>{"0 proved moves", "1 needed guess", "1 poor guess"});
}

TEST_CASE("a chord onto a mine is blamed on the flag, and a reveal is not") {
    const auto last_verdict = [](std::string_view script) {
        Recording game = recording_from({".*.*", "....", "...."});
        for (const Move move : moves_from(script)) {
            game.log.push_back({.move = move});
        }
        return words::verdict_text(words::Words(), solver::review(game, solver::Budget()).back(),
                                   {});
    };
    CHECK(contains(last_verdict("r 3 1; f 1 1; c 2 1"), "A flag was wrong"));
    CHECK(contains(last_verdict("r 3 1; f 1 1; r 1 2"), "showed to be a mine"));
}

TEST_CASE("a result gives its figures") {
    const Result result{Status::lost, 4s, {.bbbv = 20, .solved_bbbv = 6}, {5, 2, 1}};
    CHECK(words::joined(words::result_figures(words::Words(), result), ", ") ==
          "3BV 6/20, 3BV/s 1.50, 8 clicks, efficiency 75%, est. 0:13");
}

TEST_CASE("the build keeps every sentence as its file has it") {
    for (const std::string& language : words::languages()) {
        const words::Words words(language);
        for (const auto& [key, sentence] : catalogue_of(language)) {
            CHECK_MESSAGE(words(key, "{0}", "{1}", "{2}", "{3}", "{4}", "{5}", "{6}", "{7}") ==
                              sentence,
                          key);
        }
        for (const char* absent : {"", "a", "menu", "menu.nam", "menu.name ", "zzz"}) {
            CHECK_FALSE(words.has(absent));
        }
    }
}

} // namespace mines::test
