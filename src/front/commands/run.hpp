#pragma once

#include <iosfwd>
#include <string>
#include <vector>

namespace mines::commands {

struct Console {
    std::istream& in;
    std::ostream& out;
    std::ostream& errors;
    /// True for the real program's standard streams, and false when a test supplies its own.
    bool is_process = false;
};

/// The whole program. Gives 0 for done, 1 for a bad file or a failure, and 2 for bad usage.
[[nodiscard]] int run(const std::vector<std::string>& arguments, Console console);

} // namespace mines::commands
