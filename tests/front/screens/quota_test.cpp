#include "game/play/dealer.hpp"
#include "support/sql.hpp"
#include "table.hpp"

#include <doctest/doctest.h>

namespace mines::test {
namespace {

struct GuestTable : Table {
    GuestTable() { desk.profile.is_guest = true; }

    /// Presses the keys over and over. Says whether the guest was ever told to wait.
    bool keep_typing(std::string_view keys, Millis every, Millis for_time) {
        bool was_stopped = false;
        for (const Instant end = now + for_time; now < end; now += every) {
            type(keys);
            was_stopped = was_stopped || desk.profile.wait_for_quota(now) > 0ms;
        }
        return was_stopped;
    }

    [[nodiscard]] double megabytes() const {
        return std::stod(run_sql(
                   desk.folder.path("games.sqlite"),
                   "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")) /
               1e6;
    }
};

} // namespace

TEST_CASE_FIXTURE(GuestTable,
                  "a guest stores at most 20 MB an hour, and logging in again does not help") {
    play(play::new_game({{{1000, 1000}, 300'000}}));
    CHECK(keep_typing(" n", 2s, 10min));
    CHECK(megabytes() < 20.0 / 6);
    CHECK(megabytes() > 2);
    type(" n ");
    CHECK(says("The next move can be made in"));

    store::Profile again(desk.folder.path(), "ada");
    again.is_guest = true;
    CHECK(again.wait_for_quota(now) > 0ms);
}

TEST_CASE("a guest's sessions share one quota, which has a total") {
    const Scratch folder;
    const Instant now = std::chrono::steady_clock::now();
    std::int64_t stored = 0;
    for (int session = 0; session < 6; ++session) {
        store::Profile guest(folder.path(), "ada");
        guest.is_guest = true;
        for (; !guest.over_quota(now); stored += 1000) {
            guest.count_stored(1000, now);
        }
    }
    CHECK((stored > 300'000 && stored < 500'000));

    store::Profile guest(folder.path(), "ada");
    guest.is_guest = true;
    CHECK_FALSE(guest.over_quota(now + 1h));
    guest.count_stored(store::StorageQuota::most_megabytes * 1'000'000, now + 1h);
    CHECK(guest.over_quota(now + 1000h).value().cause == "game.own_room_used");
}

TEST_CASE_FIXTURE(GuestTable, "neither a held key nor restarting without rest meets the quota") {
    play(play::new_game({expert}));
    CHECK_FALSE(keep_typing("ffffffff", 250ms, 3min));
    type("nn");
    CHECK_FALSE(keep_typing(" n", 200ms, 3min));
}

} // namespace mines::test
