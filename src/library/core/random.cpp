#include "mines/core/random.hpp"

#include <chrono>

namespace mines {

Seed seed_from_clock() {
    const auto ticks = std::chrono::high_resolution_clock::now().time_since_epoch().count();
    return Random(static_cast<Seed>(ticks)).next() >> 11;
}

} // namespace mines
