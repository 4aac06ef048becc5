#pragma once

#include "../invocation.hpp"

namespace mines::cli {

int play_command(const Invocation& call);

} // namespace mines::cli
