#pragma once

#include "../invocation.hpp"

namespace mines::cli {

int help_command(const Invocation& call);

} // namespace mines::cli
