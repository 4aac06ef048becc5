#pragma once

#include "../invocation.hpp"

namespace mines::cli {

int config_command(const Invocation& call);

} // namespace mines::cli
