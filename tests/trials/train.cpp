// Prints assets/weights/expert.txt. scripts/train runs it.

#include "training.hpp"

#include <cstdio>

int main() {
    using namespace mines::test;
    constexpr Schedule schedule{.rounds = 2400, .games_a_round = 100};
    const auto report = [&](int round, double miss) {
        if (round % 100 == 0) {
            std::fprintf(stderr, "Round %d of %d: the miss is %.4f.\n", round, schedule.rounds,
                         miss);
        }
    };
    const std::string file = weights_file(train(schedule, report));
    return std::fputs(file.c_str(), stdout) < 0 || std::fflush(stdout) != 0 ? 1 : 0;
}
