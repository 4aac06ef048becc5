#pragma once

#include <cstdlib>
#include <string>
#include <string_view>

namespace mines::test {

/// Feeds the bytes to the named parser. Bad input may be refused; anything else that goes wrong
/// aborts or throws.
void fuzz(std::string_view target, std::string_view bytes);

/// What clients send to a referee, and what a referee sends to a client.
void fuzz_requests(std::string_view bytes);
void fuzz_news(std::string_view bytes);
/// Both sides of a whole match, for those two to start from.
[[nodiscard]] std::pair<std::string, std::string> match_transcripts(bool is_coop);

inline void require(bool holds) {
    if (!holds) {
        std::abort();
    }
}

} // namespace mines::test
