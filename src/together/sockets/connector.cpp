#include "connector.hpp"

#include "folder_files.hpp"
#include "own_referee.hpp"
#include "platform/os/processes.hpp"
#include "socket_link.hpp"

namespace mines::sockets {

namespace {

class RealConnector final : public together::Connector {
public:
    RealConnector(std::filesystem::path folder, std::function<void()> wake)
        : folder_(std::move(folder)), wake_(std::move(wake)) {}

    [[nodiscard]] bool has_nearby() const override { return os::has_helpers() && !folder_.empty(); }

    std::vector<Table> nearby_tables() override { return read_table_list(folder_); }

    together::Route nearby() override {
        return {[folder = folder_, wake = wake_] { return link_to_folder(folder, wake); }};
    }

    /// The referee is made only if it is dialled.
    together::Route alone() override {
        return {.dial = [wake = wake_] { return own_referee({}, {}, wake).dial(); },
                .is_hosted_here = true};
    }

    together::Route host(const std::string& address,
                         const std::optional<Recording>& board) override {
        return own_referee(together::parse_address(address), board, wake_);
    }

    together::Route remote(const together::Invitation& invitation) override {
        return {[place = together::parse_address(invitation.address), code = invitation.code,
                 wake = wake_] { return link_to_machine(place, code, wake); },
                invitation.address};
    }

private:
    std::filesystem::path folder_;
    std::function<void()> wake_;
};

} // namespace

std::unique_ptr<together::Connector> make_connector(std::filesystem::path data_folder,
                                                    std::function<void()> wake) {
    return std::make_unique<RealConnector>(std::move(data_folder), std::move(wake));
}

} // namespace mines::sockets
