#pragma once

#include "platform/os/service.hpp"
#include "together/wire/address.hpp"

namespace mines::club {

/// The system's sshd, set up to let any key in and to run one command for it. Each step throws a
/// Fault if it fails.
class Sshd {
public:
    /// Finds the programs, and checks that sshd is recent enough.
    Sshd();

    /// Writes its files into the folder, and makes a host key unless one is there. Gives that key's
    /// fingerprint. The banner is shown to everyone before they have offered a key.
    std::string set_up(const std::filesystem::path& folder, const together::Address& address,
                       const std::string& user, const std::vector<std::string>& command,
                       const std::string& banner);
    /// Until this process is told to end.
    void run(const std::function<void()>& listening) const;

private:
    [[nodiscard]] std::vector<std::string> command_with(std::vector<std::string> options) const;

    std::filesystem::path sshd_;
    std::filesystem::path keygen_;
    std::filesystem::path folder_;
};

} // namespace mines::club
