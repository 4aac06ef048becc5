// Players with folders of their own must store results that agree.

#include "game/play/match_session.hpp"
#include "game/store/matches.hpp"
#include "support/desk.hpp"
#include "support/network.hpp"

#include <doctest/doctest.h>

namespace mines::test {
namespace {

struct Racer : Desk {
    /// For each rival, 1 for a stored win and -1 for a stored loss.
    [[nodiscard]] std::map<std::string, int> results() const {
        std::map<std::string, int> all;
        store::Store store(folder.path());
        for (const Rivalry& rivalry : store::Matches(store).rivalries(profile.player)) {
            all[rivalry.player.name] = rivalry.won - rivalry.lost;
        }
        return all;
    }

    std::optional<play::MatchSession> session;
    bool is_killed = false;
};

/// A race between machines, which the first of the racers hosts.
struct HostedRace {
    explicit HostedRace(int seats) : racers(seats) {
        for (int seat = 0; seat < seats; ++seat) {
            Racer& racer = racers[seat];
            racer.profile.player = std::to_string(seat);
            racer.session.emplace(
                racer.profile,
                seat == 0
                    ? play::SeatRequest{network.host("host", {}),
                                        {.opens = Terms{Mode::race, match_level, seats, false}}}
                    : play::SeatRequest{network.remote({"host:7"}),
                                        {.code = racers[0].session->hello().code,
                                         .plays_on = seat != 1}},
                network.now);
            pass({});
        }
    }

    void pass(Millis time) {
        network.now += time;
        for (int round = 0; round < 2; ++round) {
            network.carry();
            for (Racer& racer : racers) {
                if (racer.session && !racer.is_killed) {
                    racer.session->catch_up(network.now);
                }
            }
        }
    }

    /// It hears and stores nothing more.
    void kill(int seat) {
        racers[seat].is_killed = true;
        racers[seat].session->hang_up();
    }

    static together::LobbyConfig hosted() {
        together::LobbyConfig config;
        config.closes_with_host = true;
        return config;
    }

    Network network{hosted()};
    std::vector<Racer> racers;
};

/// Reveals the first covered cell that is no known mine, so a racer may well hit one.
void make_progress(play::MatchSession& session, Instant now) {
    bool has_moved = false;
    match_level.size.for_each([&](Position at) {
        has_moved = has_moved || session.play({Verb::reveal, at}, now);
    });
}

} // namespace

TEST_CASE("however players leave a race, no two store results that contradict each other") {
    int results = 0;
    for (Seed seed = 0; seed < 40; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        HostedRace race(4);
        for (int step = 0; step < 14; ++step) {
            const int seat = random.below(4);
            Racer& racer = race.racers[seat];
            const int deed =
                racer.session && !racer.is_killed ? random.below(seat == 0 ? 20 : 7) : -1;
            if (deed == 0) {
                racer.session.reset();
            } else if (deed == 1 && seat > 0) {
                race.kill(seat);
            } else if (deed > 0) {
                make_progress(*racer.session, race.network.now);
            }
            race.pass({});
            race.pass(Millis(random.below(12'000)));
        }
        race.racers[0].session.reset();
        race.pass({});
        for (const Racer& racer : race.racers) {
            CHECK(history_in(racer.folder.path()).at(0).outcome != Outcome::unfinished);
            for (const auto& [rival, result] : racer.results()) {
                CHECK(race.racers[std::stoi(rival)].results()[racer.profile.player] != result);
                ++results;
            }
        }
    }
    CHECK(results > 300);
}

TEST_CASE("a killed guest's own folder has the loss that the host's has as a win") {
    HostedRace race(2);
    race.kill(1);
    race.pass({});
    race.pass(time_to_return);
    CHECK(race.racers[0].results().at("1") == 1);
    CHECK(race.racers[1].results().at("0") == -1);
    CHECK(history_in(race.racers[1].folder.path()).at(0).outcome == Outcome::abandoned);
}

} // namespace mines::test
