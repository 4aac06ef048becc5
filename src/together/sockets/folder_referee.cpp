#include "connector.hpp"
#include "folder_files.hpp"
#include "mines/core/fault.hpp"
#include "platform/os/processes.hpp"
#include "server.hpp"

namespace mines::sockets {

namespace {

/// The process that holds all the tables of one data folder. It is nobody's own program, so a table
/// outlasts the player who opened it.
class FolderReferee {
public:
    FolderReferee(std::filesystem::path folder, together::LobbyConfig config)
        : folder_(std::move(folder)), server_(io_, std::move(config)) {}

    void run() {
        remove_folder_files(folder_); // One that was killed has left them.
        server_.listen(socket_in(*os::short_name_of(folder_)));
        server_.changed = [this] { look_soon(rest_); };
        os::report_ready();
        look_soon(together::time_for_hello);
        io_.run();
        remove_folder_files(folder_);
    }

private:
    void look_soon(Millis delay) {
        if (is_looking_ && timer_.expiry() <= now() + delay) {
            return;
        }
        is_looking_ = true;
        timer_.expires_after(delay);
        timer_.async_wait([this](asio::error_code cancelled) {
            if (!cancelled) {
                is_looking_ = false;
                look();
            }
        });
    }

    void look() {
        const together::Lobby& lobby = server_.lobby();
        if (lobby.is_empty()) {
            io_.stop();
        } else if (std::exchange(listed_, lobby.edition()) != lobby.edition()) {
            const Instant start = now();
            write_table_list(folder_, lobby.tables());
            rest_ = std::min(20 * std::chrono::floor<Millis>(now() - start), Millis(100));
        }
    }

    std::filesystem::path folder_;
    asio::io_context io_;
    Server server_;
    asio::steady_timer timer_{io_};
    Millis rest_{}; // Between lists, so that a busy lobby spends little of its time on them.
    bool is_looking_ = false;
    std::int64_t listed_ = 0;
};

} // namespace

void referee_folder(const std::filesystem::path& data_folder,
                    const std::function<void(const MatchRecord&)>& keep) {
    const os::FileLock claim = os::claim_folder(data_folder);
    if (!claim) {
        throw Fault("net.cannot_claim");
    }
    together::LobbyConfig config = config_with_entropy();
    config.most_connections = together::most_nearby_connections;
    config.keep = keep;
    try {
        FolderReferee(data_folder, std::move(config)).run();
    } catch (const asio::system_error& error) {
        throw Fault("net.cannot_listen", data_folder.string(), error.code().message());
    }
}

} // namespace mines::sockets
