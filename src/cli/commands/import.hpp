#pragma once

#include "../invocation.hpp"

namespace mines::cli {

int import_command(const Invocation& call);

} // namespace mines::cli
