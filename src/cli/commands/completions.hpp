#pragma once

#include "../invocation.hpp"

namespace mines::cli {

int completions_command(const Invocation& call);

} // namespace mines::cli
