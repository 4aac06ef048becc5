#pragma once

#include "mines/term/decoder.hpp"
#include "mines/ui/app.hpp"
#include "support/desk.hpp"
#include "support/keys.hpp"

namespace mines::test {

using namespace std::chrono_literals;

inline constexpr std::string_view down = "\x1B[B";

/// The whole interface with no terminal, and a clock that the test moves.
struct Table {
    explicit Table(settings::Settings settings = {}, screen::Abilities abilities = {})
        : context(desk.keeper, worker, std::move(settings),
                  {.abilities = abilities, .login = "ada"}),
          app(context, now) {}

    void play(Recording recording) {
        context.start(std::move(recording));
        app.open_game(now);
    }

    void type(std::string_view keys) {
        std::vector<screen::Event> events;
        term::Decoder decoder;
        decoder.feed(keys, events);
        decoder.release_escape(events);
        for (const screen::Event& event : events) {
            order = app.handle(event, now);
            for (int job = 0; job < 2; ++job) { // A deal may be followed by a verdict.
                worker.wait_for_new_jobs(1min);
                worker.deliver(now);
            }
        }
    }

    /// Picks an item of the menu.
    void choose(const std::string& item) {
        for (int row = 0; row < 20 && !shows("▸ " + item); ++row) {
            type(down);
        }
        type("\r");
    }

    screen::Canvas canvas(int columns = 80, int rows = 24) {
        screen::Canvas drawn(columns, rows);
        app.draw(drawn, now);
        return drawn;
    }
    std::string text(int columns = 80, int rows = 24) { return canvas(columns, rows).text(); }
    bool shows(std::string_view part) { return contains(text(), part); }

    [[nodiscard]] play::Session& session() const { return *context.session; }
    [[nodiscard]] std::string board() const { return picture_of(session().game()); }

    Desk desk;
    play::Worker worker;
    screen::Instant now;
    ui::Context context;
    ui::App app;
    ui::App::Order order = ui::App::Order::none;
};

} // namespace mines::test
