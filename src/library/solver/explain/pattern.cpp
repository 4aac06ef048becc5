#include "mines/solver/pattern.hpp"

namespace mines::solver {
namespace {

struct PatternInfo {
    std::string_view name;
    int tier;
};

constexpr std::array<PatternInfo, all_patterns.size()> pattern_table{{
    {"all-mines", 1},
    {"all-safe", 1},
    {"1-1", 2},
    {"1-2", 2},
    {"1-2-1", 2},
    {"1-2-2-1", 2},
    {"reduction", 3},
    {"hole", 3},
    {"triangle", 3},
    {"corner", 4},
    {"chain", 4},
    {"counting", 4},
}};

} // namespace

int tier_of(Pattern pattern) {
    return pattern_table.at(static_cast<std::size_t>(pattern)).tier;
}

std::string_view name_of(Pattern pattern) {
    return pattern_table.at(static_cast<std::size_t>(pattern)).name;
}

std::optional<Pattern> pattern_named(std::string_view name) {
    for (const Pattern pattern : all_patterns) {
        if (name_of(pattern) == name) {
            return pattern;
        }
    }
    return std::nullopt;
}

} // namespace mines::solver
