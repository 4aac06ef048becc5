#include "front/screens/board/live_board.hpp"
#include "front/screens/coach/coach.hpp"
#include "game/play/game_in_progress.hpp"
#include "support/pictures.hpp"

#include <doctest/doctest.h>

namespace mines::test {
namespace {

struct UnsavedSeat final : screens::Seat {
    explicit UnsavedSeat(play::GameInProgress& played) : game(played) {}

    [[nodiscard]] const ShownBoard& board() const override { return game.game(); }
    [[nodiscard]] Millis elapsed(Instant now) const override { return game.clock().elapsed(now); }
    [[nodiscard]] Position& cursor() const override { return game.cursor; }
    [[nodiscard]] bool can_move() const override { return game.can_move(); }
    void send(Move move, Instant now) override { game.play(move.verb, move.at, now); }

    play::GameInProgress& game;
};

} // namespace

TEST_CASE("a board is played, drawn and coached with no database and no context") {
    const settings::Settings settings;
    const screens::Look look(settings, {}, {}, words::Words());
    play::GameInProgress game(recording_from({"..*.."}));
    play::Worker worker;
    UnsavedSeat seat(game);
    screens::LiveBoard board(seat, look, settings);
    screens::Coach coach(seat, look, worker);
    const Instant start;
    const Instant later = start + std::chrono::seconds(7);

    for (const char32_t key : std::u32string_view(U"2h 2lf")) {
        CHECK((board.move_cursor(screens::Key{key}) || board.act(screens::Key{key}, start)));
    }
    coach.ask_for_hint();
    worker.wait_for_new_jobs(std::chrono::minutes(1));
    worker.deliver(later);
    screens::Canvas canvas(80, 24);
    screens::BoardPage page = board.page(canvas, false, later);
    coach.decorate(page);
    board.draw(canvas, page);
    for (const char* part : {"Mines  0", "0:07", "safe"}) {
        CHECK(contains(canvas.text(), part));
    }

    CHECK(game.game().face_at({0, 2}) == Face::flag);

    board.act(screens::Key::space, later);
    board.move_cursor(screens::Key::end);
    board.act(screens::Key::space, later);
    CHECK(game.result().value().status == Status::won);
    CHECK(game.result().value().time == later - start);
}

} // namespace mines::test
