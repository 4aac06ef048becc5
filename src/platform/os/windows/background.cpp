#include "platform/os/background.hpp"

#include <process.h>

#include <cerrno>
#include <cstdint>
#include <memory>
#include <system_error>
#include <tuple>
#include <utility>

namespace mines::os {

// Not std::thread: with MinGW, one that starts as a detached one ends may crash or never run.
void run_in_background(std::function<void()> work) {
    using Work = std::function<void()>;
    auto owned = std::make_unique<Work>(std::move(work));
    const auto run = [](void* given) { (*std::unique_ptr<Work>(static_cast<Work*>(given)))(); };
    if (_beginthread(run, 0, owned.get()) == static_cast<std::uintptr_t>(-1)) {
        throw std::system_error(errno, std::generic_category());
    }
    std::ignore = owned.release(); // The thread owns it now.
}

} // namespace mines::os
