#pragma once

#include "game/words/words.hpp"
#include "platform/os/token_bucket.hpp"

#include <filesystem>
#include <set>

/// What happens at a club's door, for its host to read. No code is ever written here.
namespace mines::club {

/// For a guest's process: leaves an event for `serve` to print. Its sentence is "log.NAME", or else
/// it is a refusal. A failure to leave it is ignored.
void note_event(const std::filesystem::path& data, const std::string& address, const Fault& event);

/// For `serve`: turns those events, and what sshd says, into lines.
class Logbook {
public:
    Logbook(std::filesystem::path data, const words::Words& words);

    /// The lines for all that has happened since the last call. Refusals past a certain rate are
    /// only counted, and summed up now and then, so that a flood cannot fill a disk.
    [[nodiscard]] std::vector<std::string> lines(std::string_view from_sshd, Instant now);
    /// What is still to be said when the club closes.
    [[nodiscard]] std::vector<std::string> last_lines();

private:
    void add(const std::string& address, const std::string& sentence, bool may_flood, Instant now);
    void hear_sshd(std::string_view line, Instant now);

    std::filesystem::path data_;
    const words::Words& words_;
    std::vector<std::string> lines_;
    TokenBucket refusals_{std::chrono::seconds(10), 25};
    int left_out_ = 0;
    std::set<std::string> addresses_left_out_;
};

} // namespace mines::club
