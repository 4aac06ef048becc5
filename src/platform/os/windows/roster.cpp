#include "platform/os/roster.hpp"

namespace mines::os {

Roster::Roster(const std::filesystem::path& /*file*/) {}

Roster::~Roster() = default;

Roster::Room Roster::join(const std::string& /*name*/, int /*most_alike*/, int /*most*/) {
    return Room::enough;
}

std::vector<std::string> Roster::others() const {
    return {};
}

void Roster::rename(const std::string& /*from*/, const std::string& /*to*/) const {}

} // namespace mines::os
