#pragma once

#include "front/screens/app/app.hpp"
#include "library/unicode/typed.hpp"
#include "library/unicode/utf8.hpp"
#include "library/unicode/width.hpp"
#include "platform/terminal/decoder.hpp"
#include "support/desk.hpp"
#include "support/keys.hpp"

#include <stdexcept>
#include <utility>

namespace mines::test {

using namespace std::chrono_literals;

inline constexpr std::string_view down = "\x1B[B";

/// One character to a cell, in a frame, so that a test can show the board that it expects.
inline settings::Settings small_cells(settings::Settings settings = {}) {
    settings.cell_size = settings::CellSize{3, 1};
    return settings;
}

/// The whole interface with no terminal, and a clock that the test moves.
struct Table {
    using Button = canvas::Button;
    using Kind = canvas::MouseReport::Kind;

    explicit Table(settings::Settings settings = {}, canvas::Abilities abilities = {},
                   together::Connector* connector = nullptr)
        : context(desk.profile, worker, std::move(settings),
                  {.abilities = abilities, .login = "ada", .connector = connector}),
          app(context, now) {}

    void play(Recording recording) {
        context.start(std::move(recording));
        app.open(screens::Place::game, now);
    }

    void take(const canvas::Input& input) {
        order = app.take(input, now);
        for (int job = 0; job < 2; ++job) { // A deal may be followed by a verdict.
            worker.wait_for_new_jobs(1min);
            worker.deliver(now);
        }
    }

    void type(std::string_view keys) {
        std::vector<canvas::Input> inputs;
        terminal::Decoder decoder;
        decoder.read(keys, inputs);
        decoder.read_escape(inputs);
        for (const canvas::Input& input : inputs) {
            take(input);
        }
    }

    /// Picks an item of the menu.
    void choose(const std::string& item) {
        for (int row = 0; !shows("▸ " + item); ++row) {
            if (row == 40) {
                throw std::runtime_error("no \"" + item + "\" to choose in\n" + text());
            }
            type(down);
        }
        type("\r");
    }
    void open_records(const std::string& item) {
        choose("Records");
        const canvas::Point tab = place_of(' ' + item);
        click({tab.x + 1, tab.y});
        context.look.is_tapped = context.look.has_used_mouse = false;
    }

    void mouse(Kind kind, Button button, canvas::Point at) {
        canvas(); // The loop draws before each report.
        take(canvas::MouseReport{kind, button, at});
    }
    void press(Button button, Position at) { mouse(Kind::press, button, point_of(at)); }
    void release(Button button, Position at) { mouse(Kind::release, button, point_of(at)); }
    void click(canvas::Point at, Button button = Button::left) {
        mouse(Kind::press, button, at);
        mouse(Kind::release, button, at);
    }
    /// At a person's pace, so that it is no double click.
    void tap(std::string_view words) {
        now += 400ms;
        click(place_of(words));
    }
    void wheel(int direction, canvas::Point at = {}) {
        canvas();
        take(canvas::MouseReport{.kind = Kind::wheel, .at = at, .turn = {0, direction}});
    }

    /// Where the cell's symbol is, as the terminal's own cursor would show.
    canvas::Point point_of(Position at) {
        const Position cursor = std::exchange(session().cursor, at);
        const auto style = std::exchange(context.look.cursor, settings::CursorStyle::terminal);
        canvas::Canvas drawn(window.x, window.y);
        screens::App other(context, now);
        other.open(screens::Place::game, now);
        if (session().is_under_way()) {
            (void)other.take(canvas::Key{U'p'}, now);
        }
        other.draw(drawn, now);
        session().cursor = cursor;
        context.look.cursor = style;
        return drawn.caret.value();
    }
    canvas::Point place_of(std::string_view words) {
        const std::string all = text();
        const std::size_t at = all.find(words);
        if (at == std::string::npos) {
            throw std::runtime_error("no \"" + std::string(words) + "\" in\n" + all);
        }
        const std::string_view before = std::string_view(all).substr(0, at);
        return {unicode::width(before.substr(before.rfind('\n') + 1)),
                static_cast<int>(std::ranges::count(before, '\n'))};
    }

    canvas::Canvas canvas(int columns, int rows) {
        canvas::Canvas drawn(columns, rows);
        app.draw(drawn, now);
        return drawn;
    }
    canvas::Canvas canvas() { return canvas(window.x, window.y); }
    std::string text(int columns, int rows) { return canvas(columns, rows).text(); }
    std::string text() { return canvas().text(); }
    bool shows(std::string_view part) { return contains(text(), part); }

    /// The sentence is there whole, however it is wrapped, under the board or in a panel beside it.
    bool says(std::string sentence) {
        std::erase(sentence, ' ');
        const canvas::Canvas drawn = canvas();
        for (int left = 0; left < drawn.width(); ++left) {
            std::u32string characters;
            Size{drawn.width() - left, drawn.height()}.for_each([&](Position at) {
                const char32_t character = drawn.at({left + at.column, at.row}).character;
                characters.append(character > U' ' ? 1 : 0, character);
            });
            if (contains(unicode::encode(characters), sentence)) {
                return true;
            }
        }
        return false;
    }

    /// How many characters have the background of this role.
    int painted(settings::Role role) {
        const canvas::Canvas drawn = canvas();
        int count = 0;
        Size{drawn.width(), drawn.height()}.for_each([&](Position at) {
            count +=
                drawn.at({at.column, at.row}).style.paper == context.look.theme[role].paper ? 1 : 0;
        });
        return count;
    }

    [[nodiscard]] play::Session& session() const { return *context.solo.session; }
    [[nodiscard]] std::string board() const { return picture_of(session().game()); }

    Desk desk;
    club::Guest guest{desk.folder.path()}; ///< For a test that makes the player one.
    play::Worker worker;
    Instant now;
    canvas::Point window{80, 24};
    screens::Context context;
    screens::App app;
    screens::App::Order order = screens::App::Order::none;
};

} // namespace mines::test
