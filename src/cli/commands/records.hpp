#pragma once

#include "../invocation.hpp"

namespace mines::cli {

int scores_command(const Invocation& call);
int stats_command(const Invocation& call);
int rivals_command(const Invocation& call);
int history_command(const Invocation& call);

} // namespace mines::cli
