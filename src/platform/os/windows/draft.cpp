#include "platform/os/draft.hpp"

#include "mines/core/random.hpp"

#include <fstream>

namespace mines::os {

/// Windows has no signal to catch here, and shows no lock that would still let the draft be
/// renamed. So a draft counts as dead once nothing has written to it for an hour.
struct Draft::Claim {};

Draft::Draft(const std::filesystem::path& folder, std::filesystem::perms /*rights*/,
             std::error_code& error)
    : path_(folder / (std::string(prefix) + std::to_string(seed_from_clock()))) {
    const auto long_ago = std::filesystem::file_time_type::clock::now() - std::chrono::hours(1);
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
        if (entry.path().filename().native().starts_with(std::filesystem::path(prefix).native()) &&
            entry.last_write_time(ignored) < long_ago) {
            std::filesystem::remove(entry.path(), ignored);
        }
    }
    error.assign(std::ofstream(path_) ? 0 : errno, std::generic_category());
}

Draft::~Draft() {
    std::error_code renamed;
    std::filesystem::remove(path_, renamed);
}

} // namespace mines::os
