#include "front/screens/widgets/dots.hpp"
#include "game/play/dealer.hpp"
#include "game/words/explanations.hpp"
#include "table.hpp"

#include <doctest/doctest.h>

namespace mines::test {
namespace {

using settings::CellSize;

constexpr std::array<canvas::Point, 4> usual_windows{{{45, 25}, {80, 24}, {132, 43}, {200, 55}}};

CellSize cell_size_in(Table& table) {
    const canvas::Point first = table.point_of({0, 0});
    const canvas::Point next = table.point_of({1, 1});
    return {next.x - first.x, next.y - first.y};
}

CellSize cell_size_for(Level level, canvas::Point window, settings::Settings settings = {},
                       canvas::Abilities abilities = {}) {
    Table table(std::move(settings), abilities);
    table.window = window;
    table.play(play::new_game({level}));
    return cell_size_in(table);
}

} // namespace

TEST_CASE("cells take the largest size that fits, and leave room for a panel where they can") {
    CHECK(cell_size_for(beginner, {45, 25}) == CellSize{4, 2});
    CHECK(cell_size_for(beginner, {80, 24}) == CellSize{4, 2});
    CHECK(cell_size_for(beginner, {200, 55}) == CellSize{10, 5});
    CHECK(cell_size_for(intermediate, {80, 24}) == CellSize{3, 1});
    CHECK(cell_size_for(intermediate, {200, 55}) == CellSize{6, 3});
    CHECK(cell_size_for(expert, {80, 24}) == CellSize{2, 1});
    CHECK(cell_size_for(expert, {132, 43}) == CellSize{4, 2});
    CHECK(cell_size_for(expert, {200, 55}) == CellSize{4, 2});
}

TEST_CASE("a fixed size holds in every theme and depth of colour, and in ASCII") {
    for (const CellSize size : settings::cell_sizes) {
        for (const std::string& theme : settings::Themes().names()) {
            for (const int colours : {0, 8, 256}) {
                CHECK(cell_size_for(beginner, {200, 55}, {.theme = theme, .cell_size = size},
                                    {colours, colours != 8}) == size);
            }
        }
    }
    CHECK(cell_size_for(expert, {80, 24}, {.cell_size = CellSize{4, 2}}) == CellSize{4, 2});
}

TEST_CASE("every character of the board belongs to the cell that is drawn there") {
    for (const CellSize size : {CellSize{2, 1}, {3, 1}, {4, 2}, {6, 3}}) {
        Table table({.cell_size = size});
        table.play(recording_from({"*..", "..*"}));
        const canvas::Point middle = table.point_of({1, 1});
        int own = 0;
        Size{13, 7}.for_each([&](Position offset) {
            table.session().cursor = {};
            table.now += 1s;
            table.click({middle.x - 6 + offset.column, middle.y - 3 + offset.row},
                        canvas::Button::right);
            own += table.session().cursor == Position{1, 1} ? 1 : 0;
        });
        CHECK(own == size.width * size.height);
    }
}

TEST_CASE("a tile has a face, a darker edge and a gap, and open ground has cells too") {
    Table table({.cell_size = CellSize{4, 2}});
    table.window = {41, 12};
    table.play(recording_from({"*..", "..*"}));
    table.type(keys_to({0, 1}) + " hf");
    table.session().cursor = {1, 2};
    const canvas::Canvas canvas = table.canvas();
    const auto colour_at = [&](Position cell, int right, int below) { // Of the upper half.
        const canvas::Point at = table.point_of(cell);
        const canvas::Glyph glyph = canvas.at({at.x + right, at.y + below});
        return glyph.character == U'█' ? screens::ink_of(glyph.style)
                                       : screens::paper_of(glyph.style);
    };
    const settings::Theme& theme = table.context.look.theme;
    CHECK(table.shows(" ⚑   2"));
    CHECK(colour_at({1, 0}, 0, 0) == theme[settings::Role::covered].paper);
    CHECK(colour_at({1, 0}, 2, 0) == canvas::terminal_colour);
    CHECK(colour_at({1, 0}, 0, 1) == 24);
    CHECK(colour_at({0, 1}, -1, 0) == theme[settings::Role::open].paper);
    CHECK(colour_at({0, 1}, 0, 1) == theme[settings::Role::open].paper);
    CHECK(colour_at({0, 1}, 2, 0) == canvas::terminal_colour);
}

TEST_CASE("the board stays where it is through hints, odds and the end of the game") {
    for (const Level level : standard_levels) {
        for (const canvas::Point window : usual_windows) {
            Table table;
            table.window = window;
            table.play(play::new_game({level}, 3));
            const canvas::Point header = table.place_of("Mines");
            for (const std::string& keys :
                 {std::string(" "), std::string("i"), std::string("o"), std::string("o")}) {
                table.type(keys);
                CHECK(table.place_of("Mines") == header);
            }
            table.type(keys_to(first_mine(*table.session().recording().layout)) + ' ');
            CHECK(table.shows("You lost"));
            CHECK(table.place_of("Mines") == header);
        }
    }
}

TEST_CASE("no hint is clipped, and the footer keeps reveal and flag, in a narrow window") {
    for (const std::string& language : words::languages()) {
        for (const Level level : {beginner, intermediate}) {
            Table table({.language = language});
            table.window = {45, 25};
            table.play(play::new_game({.level = level, .dealing = Dealing::no_guess}, 11));
            const screens::Look& look = table.context.look;
            for (table.type(" "); table.session().can_move(); table.type(" ")) {
                const Game& game = table.session().game();
                const solver::Hint hint = solver::hint_for(game.view(), table.session().cursor,
                                                           [](Position) { return false; });
                table.type("i");
                INFO(table.text());
                const std::string pattern = words::pattern_text(look.words, hint);
                for (std::size_t step = 1; !table.says(pattern); ++step) {
                    REQUIRE(step < hint.steps.size());
                    REQUIRE(table.shows(look.tip("tip.next_step", settings::Action::hint)));
                    table.type("i");
                }
                REQUIRE(table.shows(look.tip("tip.reveal", settings::Action::reveal)));
                REQUIRE(table.shows(look.tip("tip.flag", settings::Action::flag)));
            }
        }
    }
}

TEST_CASE("every setting's explanation shows whole, in every language and usual window") {
    for (const std::string& language : words::languages()) {
        Table table({.language = language});
        table.choose(table.context.look.words("menu.settings"));
        for (const settings::SettingInfo& setting : table.context.setting_table()) {
            const std::string name =
                table.context.look.words("setting." + std::string(setting.name));
            for (int row = 0; row < 25 && !table.shows("▸ " + name); ++row) {
                table.type(down);
            }
            for (const canvas::Point window : {usual_windows[0], usual_windows[1]}) {
                table.window = window;
                CHECK_MESSAGE(
                    table.says(table.context.look.words("about." + std::string(setting.name))),
                    table.text());
            }
        }
    }
}

TEST_CASE("narrow tables keep the time and give up lesser figures") {
    Table table;
    table.window = {45, 25};
    table.play(ranked_from({"*."}));
    table.type(" m");
    table.open_records("Games");
    CHECK((table.shows("Time") && table.shows("won") && !table.shows("Efficiency")));
}

} // namespace mines::test
