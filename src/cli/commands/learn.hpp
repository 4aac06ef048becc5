#pragma once

#include "../invocation.hpp"

namespace mines::cli {

int learn_command(const Invocation& call);
int drill_command(const Invocation& call);

} // namespace mines::cli
