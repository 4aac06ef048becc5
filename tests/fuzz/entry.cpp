#include "targets.hpp"

#include <cstdint>
#include <cstdlib>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const char* const target = std::getenv("FUZZ_TARGET");
    mines::test::fuzz(target != nullptr ? target : "txt",
                      {reinterpret_cast<const char*>(data), size});
    return 0;
}
