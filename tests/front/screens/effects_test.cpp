#include "game/play/dealer.hpp"
#include "table.hpp"

#include <doctest/doctest.h>

namespace mines::test {
namespace {

/// Every frame that the screen asks for until only the clock is left, the first one included.
std::vector<canvas::Canvas> frames_of(Table& table) {
    const Instant start = table.now;
    std::vector<canvas::Canvas> frames{table.canvas()};
    for (auto next = table.app.wake_at(start); next && *next < start + 900ms;
         next = table.app.wake_at(table.now)) {
        table.now = *next;
        frames.push_back(table.canvas());
    }
    CHECK(table.now - start <= 400ms);
    return frames;
}

int count_of(const canvas::Canvas& canvas, char32_t symbol) {
    return static_cast<int>(std::ranges::count(unicode::decode(canvas.text()), symbol));
}

} // namespace

TEST_CASE("an opening ripples outward, and every frame shows the true board") {
    Table table;
    table.play(play::new_game({expert}, 3));
    table.canvas();
    table.type(" ");
    int tinted = table.painted(settings::Role::ripple);
    CHECK(tinted > 0);
    table.now += 90ms;
    CHECK(table.painted(settings::Role::ripple) < tinted);
    const std::vector<canvas::Canvas> frames = frames_of(table);
    CHECK(frames.size() > 1);
    for (const canvas::Canvas& frame : frames) {
        CHECK(frame.text() == frames.back().text());
    }
    CHECK(table.painted(settings::Role::ripple) == 0);
}

TEST_CASE("mines appear outward from the one that was hit") {
    Table table;
    table.play(play::new_game({expert}, 3));
    table.type(" ");
    table.canvas();
    table.type(keys_to(first_mine(*table.session().recording().layout)) + ' ');
    std::vector<int> mines;
    for (const canvas::Canvas& frame : frames_of(table)) {
        CHECK(count_of(frame, U'✸') == 1);
        mines.push_back(count_of(frame, U'✱'));
    }
    CHECK(mines.front() < 5); // Those in the verdict.
    CHECK(std::ranges::is_sorted(mines));
    CHECK(mines.back() >= 98);
    CHECK_FALSE(table.app.wake_at(table.now));
}

TEST_CASE("a win sweeps the board, unless effects are off") {
    settings::Settings settings;
    std::size_t frames = 1;
    SUBCASE("on") {
        frames = 4;
    }
    SUBCASE("by the setting") {
        settings.effects = false;
    }
    SUBCASE("by the terminal's cursor") {
        settings.cursor = settings::CursorStyle::terminal;
    }
    Table table(settings);
    table.play(recording_from({"*....", ".....", "....."}));
    table.canvas();
    table.type("l ");
    CHECK(table.shows("You won"));
    CHECK(frames_of(table).size() == frames);
}

} // namespace mines::test
