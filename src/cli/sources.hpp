#pragma once

#include "invocation.hpp"

namespace mines::cli {

/// The game that an id or "last" names. Showing an unfinished game makes it practice.
[[nodiscard]] Recording load_source(const Invocation& call, const std::string& name);

} // namespace mines::cli
