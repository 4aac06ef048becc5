#include "support/club.hpp"

#include "benchmark.hpp"
#include "club/keys.hpp"
#include "support/desk.hpp"
#include "support/keys.hpp"

#include <future>
#include <list>
#include <thread>

namespace mines::test {
namespace {

/// Of each guest's game, with what they share counted in full.
std::vector<double> mebibytes_of_games(const ServedClub& club) {
    std::vector<double> sizes;
    for (const auto& process : std::filesystem::directory_iterator("/proc")) {
        if (std::error_code gone; std::filesystem::read_symlink(process.path() / "exe", gone) ==
                                  club.folder.path("minesweeper")) {
            const std::string status = content_of(process.path() / "status");
            sizes.push_back(std::stod(status.substr(status.find("VmHWM:") + 6)) / 1024);
        }
    }
    return sizes;
}

/// Each key puts a flag on or takes it off, so each is saved and changes the count of mines.
std::vector<double> play_at_a_human_pace(Pty& guest, int keys, Seed seed) {
    Random random(seed);
    std::vector<double> times;
    for (int key = 0; key < keys; ++key) {
        std::this_thread::sleep_for(Millis(100 + random.below(400)));
        times.push_back(millis_of([&] {
            guest.type("f");
            guest.wait_for(key % 2 == 0 ? "Mines 99" : "Mines 98");
        }));
    }
    return times;
}

} // namespace

void measure_club() {
    constexpr int guests = 100;
    constexpr int keys = 100;
    const ServedClub club;
    std::list<Pty> terminals;
    for (int i = 0; i < guests; ++i) {
        const std::string name = "guest" + std::to_string(i);
        const Launch launch = club.ssh(name, "expert");
        // Straight into the database, since so many sign-ups from one address would be slowed.
        const std::string key = content_of(club.folder.path(name + ".pub"));
        store::Store store(club.data);
        (void)club::Keys(store).sign_up(key.substr(0, key.rfind(' ')), name);
        Pty& guest = terminals.emplace_back(club.folder, launch);
        guest.wait_for("Mines 99");
        guest.type(keys_to({0, 0}) + 'f' + keys_to({8, 15}) + ' ' + keys_to({0, 0}));
        guest.wait_for("Mines 98");
    }
    std::vector<std::future<std::vector<double>>> plays;
    for (Pty& guest : terminals) {
        plays.push_back(std::async(std::launch::async, play_at_a_human_pace, std::ref(guest), keys,
                                   plays.size()));
    }
    std::vector<double> times;
    for (auto& play : plays) {
        std::ranges::copy(play.get(), std::back_inserter(times));
    }
    std::ranges::sort(times);
    report("100 guests over SSH: a key drawn, median", median(times), "ms");
    report("  99th percentile", times[times.size() * 99 / 100], "ms");
    report("the largest game's peak memory", std::ranges::max(mebibytes_of_games(club)), "MiB");
    int lost = guests * (keys + 2);
    for (const Summary& game : history_in(club.data)) {
        lost -= game.moves;
    }
    report("moves lost", lost, "");
}

} // namespace mines::test
