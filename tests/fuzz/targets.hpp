#pragma once

#include <string_view>

namespace mines::test {

/// Feeds the bytes to the named parser. Bad input may be refused; anything else that goes wrong
/// aborts or throws.
void fuzz(std::string_view target, std::string_view bytes);

} // namespace mines::test
