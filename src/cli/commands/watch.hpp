#pragma once

#include "../invocation.hpp"

namespace mines::cli {

int replay_command(const Invocation& call);
int review_command(const Invocation& call);

} // namespace mines::cli
