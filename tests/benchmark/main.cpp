#include "benchmark.hpp"

#include <cstdio>
#include <map>

void mines::test::report(const std::string& name, double value, const std::string& unit) {
    std::printf("  %-62s %10.*f %s\n", name.c_str(), value < 100 ? 3 : 0, value, unit.c_str());
    std::fflush(stdout);
}

int main(int count, char** arguments) {
    using namespace mines::test;
    const std::map<std::string, void (*)()> parts{
        {"terminal", measure_terminal}, {"features", measure_features},
        {"store", measure_store},       {"fair", measure_fair_guesses},
        {"formats", measure_formats},   {"solver", measure_solver},
        {"autoplay", measure_autoplay}, {"effects", measure_effects},
        {"bounds", measure_bounds},     {"shapes", measure_shapes},
        {"grades", measure_grades},     {"baseline", measure_against_baseline},
        {"learning", measure_learning}, {"proofs", measure_proofs},
        {"time", measure_time_costs},   {"matches", measure_matches},
        {"club", measure_club},         {"levels", measure_levels},
    };
    const std::vector<std::string> wanted(arguments + 1, arguments + count);
    for (const std::string& name : wanted) {
        if (!parts.contains(name)) {
            std::fprintf(stderr, "No part is called %s: see docs/performance.md.\n", name.c_str());
            return 2;
        }
    }
    for (const auto& [name, measure] : parts) {
        if (wanted.empty() || std::ranges::count(wanted, name) > 0) {
            std::puts(name.c_str());
            measure();
        }
    }
}
