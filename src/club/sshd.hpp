#pragma once

#include "platform/os/service.hpp"
#include "together/wire/address.hpp"

namespace mines::club {

/// The system's sshd, set up to let any key in and to run one command for it. Each step throws a
/// Fault if it fails.
class Sshd {
public:
    struct Banners {
        std::string usual;
        std::string for_other_accounts;
    };

    /// Finds the programs, and checks that sshd is recent enough.
    Sshd();

    /// Writes sshd's configuration into the folder, makes a host key if there is none, and returns
    /// the key's fingerprint. Before they log in, visitors see one of the banners.
    std::string set_up(const std::filesystem::path& folder, const together::Address& address,
                       const std::string& user, const std::vector<std::string>& command,
                       const Banners& banners);
    /// Runs sshd until this process is told to end. Calls `listening` once sshd is ready, and
    /// `look` several times a second with what sshd has said.
    void run(const std::function<void()>& listening,
             const std::function<void(std::string_view)>& look) const;

private:
    [[nodiscard]] std::vector<std::string> command_with(std::vector<std::string> options) const;

    std::filesystem::path sshd_;
    std::filesystem::path keygen_;
    std::filesystem::path folder_;
};

} // namespace mines::club
