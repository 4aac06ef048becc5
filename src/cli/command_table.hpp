#pragma once

#include "mines/cli/grammar.hpp"

namespace mines::cli {

struct Invocation;

/// Those of every command.
[[nodiscard]] std::span<const OptionInfo> all_options();

/// Runs the command that was named. Gives the exit status, or throws a Fault.
[[nodiscard]] int run_command(const Invocation& call);

} // namespace mines::cli
