#pragma once

#include "../invocation.hpp"

namespace mines::cli {

int generate_command(const Invocation& call);

} // namespace mines::cli
