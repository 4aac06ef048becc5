#pragma once

#include <iosfwd>
#include <string>
#include <vector>

namespace mines::commands {

struct Console {
    std::istream& in;
    std::ostream& out;
    std::ostream& errors;
    /// These are the streams of a process that is the game itself, and so can start itself again.
    bool is_process = false;
};

/// The whole program. Gives 0 for done, 1 for a bad file or a failure, and 2 for bad usage.
[[nodiscard]] int run(const std::vector<std::string>& arguments, Console console);

} // namespace mines::commands
