#include "mines/term/system.hpp"

#include <unistd.h>

#include <cstdlib>

namespace mines::term {

std::vector<std::string> start_up(int count, char** arguments) {
    return {arguments + (count > 0 ? 1 : 0), arguments + count};
}

std::string environment(const char* name) {
    const char* const value = std::getenv(name);
    return value != nullptr ? value : "";
}

bool input_is_terminal() {
    return isatty(STDIN_FILENO) != 0;
}

} // namespace mines::term
