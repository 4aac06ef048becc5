#pragma once

#include "../invocation.hpp"

namespace mines::cli {

int odds_command(const Invocation& call);

} // namespace mines::cli
