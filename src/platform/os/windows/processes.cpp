#include "platform/os/processes.hpp"

#include "platform/os/raw_input.hpp"

#include <io.h>

namespace mines::os {

bool has_helpers() {
    return false;
}

std::string own_program() {
    return "";
}

void start_helper(const std::vector<std::string>& /*arguments*/) {}

void report_ready() {}

FileLock claim_folder(const std::filesystem::path& /*folder*/) {
    return nullptr;
}

bool is_claimed(const std::filesystem::path& /*folder*/) {
    return false;
}

std::shared_ptr<const std::filesystem::path> short_name_of(const std::filesystem::path& folder) {
    return std::make_shared<const std::filesystem::path>(folder);
}

std::shared_ptr<std::istream> unlocked_input() {
    return std::make_shared<RawInput>(
        [](char* bytes, unsigned most) -> long { return _read(0, bytes, most); });
}

} // namespace mines::os
