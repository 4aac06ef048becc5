#pragma once

#include <string>
#include <vector>

/// What differs between systems, apart from the screen. All text is UTF-8.
namespace mines::term {

/// Prepares the process, and gives its arguments without the program's name.
[[nodiscard]] std::vector<std::string> start_up(int count, char** arguments);

/// Empty if the variable is not set.
[[nodiscard]] std::string environment(const char* name);

[[nodiscard]] bool input_is_terminal();

} // namespace mines::term
