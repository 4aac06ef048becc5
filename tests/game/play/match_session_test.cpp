// What is stored of a match, and when.

#include "game/play/match_session.hpp"
#include "game/store/learning.hpp"
#include "game/store/matches.hpp"
#include "support/desk.hpp"
#include "support/network.hpp"
#include "support/sql.hpp"

#include <doctest/doctest.h>

namespace mines::test {
namespace {

/// Two players with one data folder.
struct SharedMatch {
    explicit SharedMatch(together::LobbyConfig config = match_config(), Level level = match_level)
        : network(std::move(config)) {
        ada.emplace(
            desk.profile,
            play::SeatRequest{network.nearby(), {.opens = Terms{Mode::race, level, 2, false}}},
            network.now);
        settle();
        seat_bob();
    }

    void seat_bob() {
        bob.emplace(bobs, play::SeatRequest{network.nearby(), {.code = ada->hello().code}},
                    network.now);
        settle();
    }

    void settle() {
        network.carry();
        for (auto* const session : {&ada, &bob}) {
            if (*session) {
                (*session)->catch_up(network.now);
            }
        }
    }

    void play(play::MatchSession& session, std::string_view script) {
        for (const Move move : moves_from(script)) {
            session.play(move, network.now);
            settle();
        }
    }

    [[nodiscard]] Summary game_of(const std::string& player) const {
        return store::Store(desk.folder.path()).history_page(player, {}, 9).at(0);
    }

    Network network;
    Desk desk;
    store::Profile bobs{desk.folder.path(), "bob"};
    store::Store store{desk.folder.path()};
    std::optional<play::MatchSession> ada;
    std::optional<play::MatchSession> bob;
};

} // namespace

TEST_CASE_FIXTURE(SharedMatch,
                  "no mine is stored until every seat has finished, and then for all") {
    play(*ada, match_win);
    ada.reset();
    CHECK(game_of("ada").outcome == Outcome::won);
    CHECK(run_sql(store.file(), "SELECT (SELECT count(*) FROM layouts) + (SELECT count(*) FROM "
                                "entries) + sum(seed) FROM games") == "0");
    CHECK(
        contains(complaint_of([&] { return store.load_to_show(game_of("ada").id); }), "no replay"));

    play(*bob, "r 4 1");
    bob.reset();
    CHECK(game_at_end(store.load_to_show(game_of("ada").id).value().recording).status() ==
          Status::won);
    CHECK(store.load_to_show(game_of("bob").id).value().recording.log.size() == 2);
    CHECK(game_of("bob").outcome == Outcome::lost);
    CHECK(game_of("bob").mode == Mode::race);
    CHECK(store::Matches(store).rivalries("ada").empty()); // It was practice.
}

TEST_CASE_FIXTURE(SharedMatch, "a match stays out of everything that is for solo games") {
    CHECK_FALSE(play::game_to_continue(desk.profile).or_throw());
    play(*ada, match_win);
    play(*bob, "r 3 1");
    bob.reset();
    CHECK(store.contests().empty());
    CHECK(store.statistics("ada").size() == standard_levels.size());
    CHECK(store::Learning(store, "bob").unjudged(9).empty());
    CHECK(store::Matches(store).ghosts(match_level, Dealing::no_guess).empty());

    const Recording side = store.load_to_show(game_of("bob").id).value().recording;
    CHECK(game_at_end(side).hits() == 1);
    const auto alone = play::play_on(bobs, side, 2);
    CHECK(alone->can_move());
    CHECK(mode_of(alone->recording().origin) == Mode::solo);
}

TEST_CASE_FIXTURE(SharedMatch, "the same player and folder take a seat back, and it is one game") {
    play(*bob, "f 1 5");
    bob->hang_up();
    bob.reset();
    settle();
    CHECK(game_of("bob").outcome == Outcome::unfinished);
    const std::vector<mines::Table> tables = network.nearby_tables();
    CHECK(play::table_to_return_to(bobs, tables) != nullptr);
    store::Profile stranger(desk.folder.path(), "bo");
    CHECK(play::table_to_return_to(stranger, tables) == nullptr);
    seat_bob();
    CHECK(bob->view().board().face_at({0, 4}) == Face::flag);
    CHECK(history_in(desk.folder.path()).size() == 2);
}

TEST_CASE_FIXTURE(SharedMatch, "a result waits for a locked database, and is not lost") {
    {
        const WriteLock lock(store.file());
        play(*ada, match_win);
        CHECK(desk.profile.saves.trouble());
    }
    desk.profile.saves.catch_up(desk.profile.saves.next_retry().value());
    CHECK_FALSE(desk.profile.saves.trouble());
    CHECK(game_of("ada").outcome == Outcome::won);
}

TEST_CASE("matches have a record of wins between players") {
    SharedMatch pair({}, beginner);
    pair.bob.reset();
    pair.settle();
    const auto record_of = [&](const std::string& player) {
        const Rivalry rival = store::Matches(pair.store).rivalries(player).at(0);
        return std::tuple(rival.player.name, rival.won, rival.lost);
    };
    CHECK(record_of("ada") == std::tuple("bob", 1, 0));
    CHECK(record_of("bob") == std::tuple("ada", 0, 1));
    CHECK(pair.game_of("bob").outcome == Outcome::abandoned);
}

TEST_CASE("a ghost follows a player's fastest fair win, or else their fastest") {
    Desk desk;
    const auto win = [&](Recording board, int seconds) {
        play::Session session(desk.profile, std::move(board));
        play_all(session, "r 1 1");
        play_all(session, match_win, Instant(std::chrono::seconds(seconds)));
    };
    const auto time_of = [&](const std::string& name) {
        return play::rival_named(desk.profile, name, match_level, Dealing::plain).pace.back() /
               std::chrono::seconds(1);
    };
    CHECK(contains(complaint_of([&] { return time_of("best"); }), "You have no win at 5x4/3"));
    win(recording_from(match_rows()), 2);
    CHECK(time_of("best") == 2);
    win(ranked_from(match_rows()), 9);
    win(ranked_from(match_rows()), 7);
    CHECK(time_of("best") == 7);
    CHECK(time_of("ADA") == 7);
    Recording easier = ranked_from(match_rows());
    easier.rules.dealing = Dealing::no_guess;
    win(easier, 4);
    CHECK(time_of("best") == 7);
    CHECK(play::rival_named(desk.profile, "best", match_level, Dealing::no_guess).pace.back() ==
          std::chrono::seconds(4));
    CHECK(play::rival_named(desk.profile, "Bot3", match_level, Dealing::plain).bot == 3);
}

TEST_CASE_FIXTURE(SharedMatch, "a seat that was left is not offered back, whoever else is there") {
    CHECK(play::table_to_return_to(bobs, network.nearby_tables()) != nullptr);
    std::vector<mines::Table> tables = network.nearby_tables();
    tables.at(0).players.at(1).name = "bobby";
    CHECK(play::table_to_return_to(bobs, tables) == nullptr);
    bob.reset();
    tables.at(0).players.at(1).name = "bob #2";
    CHECK(play::table_to_return_to(bobs, tables) == nullptr);
}

} // namespace mines::test
