#include "game/play/dealer.hpp"
#include "game/play/worker.hpp"
#include "support/desk.hpp"
#include "support/keys.hpp"

#include <doctest/doctest.h>

#include <future>

namespace mines::test {

using namespace std::chrono_literals;

TEST_CASE("every version deals the same daily boards") {
    const auto signature = [](int day) {
        const Recording game = play::daily_game(day);
        const Position start = game.rules.start.value();
        return std::to_string(start.row) + ',' + std::to_string(start.column) + ' ' +
               game.layout->rows()[0] + ' ' + game.layout->rows()[15] + ' ' +
               std::to_string(measure(*game.layout).bbbv);
    };
    CHECK(signature(20260101) == "4,6 ........*..*.... ...*.....**..... 43");
    CHECK(signature(20270615) == "9,3 ....*..*........ *.*..*.......**. 75");
    CHECK(signature(20400229) == "6,3 **..*....*...... ........*....... 91");
    CHECK(day_of(std::chrono::sys_days(2027y / 1 / 1) - 1s) == 20261231);
}

TEST_CASE("the first try at a daily board starts on its cell, is continued, and alone ranks") {
    Desk desk;
    auto session = play::session_for_day(desk.profile, 20260101, 20260101, false);
    const std::vector<Position> reveals =
        winning_reveals(*session->recording().layout, session->cursor);
    CHECK_FALSE(session->play(Verb::reveal, reveals[1], {}));
    CHECK(session->play(Verb::reveal, reveals[0], {}));

    for (int tries = 0; tries < 2; ++tries) {
        session = play::session_for_day(desk.profile, 20260101, 20260101, false);
        CHECK(session->game().has_started() == (tries == 0));
        for (const Position at : reveals) {
            session->play(Verb::reveal, at, {});
        }
        CHECK(session->is_ranked() == (tries == 0));
    }
    store::Store store(desk.folder.path());
    REQUIRE(store.contests().size() == 1);
    CHECK(store.contests()[0].day == 20260101);
    CHECK(store.games(store::GameQuery::leaders(store.contests()[0]), 10).size() == 1);
}

TEST_CASE("dropping a ticket stops its job and drops its result") {
    play::Worker worker;
    std::promise<void> started;
    std::vector<int> results;
    const auto keep = [&](int result, Instant) { results.push_back(result); };
    auto stale = worker.submit(
        [&](const play::Worker::Stop* stop) {
            started.set_value();
            while (!*stop) {
                std::this_thread::yield();
            }
            return 1;
        },
        keep);
    const auto wanted = worker.submit([](const play::Worker::Stop*) { return 2; }, keep);
    started.get_future().wait();
    stale.reset();
    worker.wait_for_new_jobs(1min);
    worker.deliver({});
    CHECK(results == std::vector{2});
}

} // namespace mines::test
