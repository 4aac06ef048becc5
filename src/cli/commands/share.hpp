#pragma once

#include "../invocation.hpp"

namespace mines::cli {

int inspect_command(const Invocation& call);
int export_command(const Invocation& call);

} // namespace mines::cli
