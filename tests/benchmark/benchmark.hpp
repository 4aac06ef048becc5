#pragma once

#include <nlohmann/json.hpp>

#include <algorithm>
#include <chrono>
#include <string>
#include <vector>

namespace mines::test {

void measure_terminal();
void measure_features();
void measure_effects();
void measure_bounds();
void measure_store();
void measure_fair_guesses();
void measure_solver();
void measure_autoplay();
void measure_levels();
void measure_formats();
void measure_shapes();
void measure_grades();
void measure_learning();
void measure_proofs();
void measure_time_costs();
void measure_matches();
void measure_club();
void measure_against_baseline();

/// A position of the corpus as a .mine file.
std::string position_file(const nlohmann::json& position);

struct Run {
    std::string output;
    double cpu_millis;
};

/// Through the shell. The whole process is timed, with its start and its printing.
Run run_command(const std::string& command);
double peak_mebibytes(const std::string& command);

void report(const std::string& name, double value, const std::string& unit);

inline double in_millis(std::chrono::nanoseconds time) {
    return std::chrono::duration<double, std::milli>(time).count();
}

inline double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

template <class Work>
double millis_of(Work work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return in_millis(std::chrono::steady_clock::now() - start);
}

template <class Work>
double median_millis(int runs, Work work) {
    std::vector<double> times(runs);
    std::ranges::generate(times, [&] { return millis_of(work); });
    return median(times);
}

} // namespace mines::test
