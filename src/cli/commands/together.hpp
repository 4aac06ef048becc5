#pragma once

#include "../invocation.hpp"

namespace mines::cli {

int race_command(const Invocation& call);
int host_command(const Invocation& call);
int join_command(const Invocation& call);
int referee_command(const Invocation& call);

/// As `race` does, for a kiosk's guest too.
int race_at(const Invocation& call, Level level, const std::vector<std::string>& rival_names);

} // namespace mines::cli
