#include "platform/os/background.hpp"

#include <thread>
#include <utility>

namespace mines::os {

void run_in_background(std::function<void()> work) {
    std::thread(std::move(work)).detach();
}

} // namespace mines::os
