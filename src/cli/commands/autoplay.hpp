#pragma once

#include "../invocation.hpp"

namespace mines::cli {

int autoplay_command(const Invocation& call);

} // namespace mines::cli
