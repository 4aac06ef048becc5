#include "logbook.hpp"

#include "folder.hpp"
#include "game/words/titles.hpp"
#include "library/unicode/typed.hpp"
#include "library/unicode/width.hpp"

#include <fstream>
#include <utility>

namespace mines::club {
namespace {

namespace fs = std::filesystem;

fs::path events_file(const fs::path& data) {
    return club_folder(data) / "events";
}

/// sshd's remarks on ordinary comings and goings. Two of them repeat the account that a visitor
/// asked for, which could be a code that was typed in the wrong place.
constexpr std::array routine_starts{"Server listening",
                                    "Accepted ",
                                    "Received ",
                                    "Disconnect",
                                    "Connection ",
                                    "Invalid user",
                                    "User ",
                                    "Timeout",
                                    "Read error",
                                    "Postponed ",
                                    "Failed ",
                                    "ssh_dispatch_run_fatal",
                                    "error: maximum",
                                    "maximum ",
                                    "Attempt to write login"};

} // namespace

void note_event(const fs::path& data, const std::string& address, const Fault& event) {
    std::string line = address + '\t' + event.cause;
    for (const std::string& detail : event.details) {
        line += '\t' + unicode::printable(detail);
    }
    std::ofstream(events_file(data), std::ios::app) << line + '\n';
}

Logbook::Logbook(fs::path data, const words::Words& words) : data_(std::move(data)), words_(words) {
    std::error_code none;
    fs::remove(events_file(data_), none);
}

/// The file is renamed first and read at the next call, by when anyone who had it open has written.
std::vector<std::string> Logbook::lines(std::string_view from_sshd, Instant now) {
    const fs::path taken = fs::path(events_file(data_)) += ".taken";
    std::ifstream file(taken);
    for (std::string line; std::getline(file, line);) {
        if (const auto fields = unicode::split(line, "\t"); fields.size() >= 2) {
            Fault event{std::string(fields[1])};
            event.details.assign(fields.begin() + 2, fields.end());
            const bool is_refusal = !event.cause.starts_with("log.");
            add(std::string(fields[0]),
                is_refusal ? words_("log.refused", words_.explain(event)) : words_.explain(event),
                is_refusal || event.cause == "log.wrong_code", now);
        }
    }
    file.close();
    std::error_code none;
    fs::remove(taken, none);
    fs::rename(events_file(data_), taken, none);

    for (const std::string_view line : unicode::split(from_sshd, "\r\n")) {
        hear_sshd(line, now);
    }
    if (left_out_ > 0 && refusals_.next() <= now) {
        refusals_.spend(now);
        add("",
            words_("log.more", std::exchange(left_out_, 0),
                   std::exchange(addresses_left_out_, {}).size()),
            false, now);
    }
    return std::exchange(lines_, {});
}

std::vector<std::string> Logbook::last_lines() {
    lines_ = lines("", std::chrono::steady_clock::now());
    return lines("", std::chrono::steady_clock::now() + std::chrono::hours(1));
}

void Logbook::add(const std::string& address, const std::string& sentence, bool may_flood,
                  Instant now) {
    if (may_flood && (left_out_ > 0 || refusals_.next() > now)) {
        ++left_out_;
        addresses_left_out_.insert(address);
        return;
    }
    refusals_.spend(now, may_flood ? 1 : 0);
    lines_.push_back(unicode::printable(
        words::joined(std::array{words::timestamp(present()), address, sentence}, "  ")));
}

/// Whoever sshd turns away ends as in "Connection closed by invalid user ada 10.0.0.2 port 5
/// [preauth]".
void Logbook::hear_sshd(std::string_view line, Instant now) {
    const std::string_view before_port = line.substr(0, line.rfind(" port "));
    const std::string address(before_port.substr(before_port.rfind(' ') + 1));
    const bool is_last_word = line.starts_with("Connection ") || line.starts_with("Disconnect");
    if (is_last_word && line.find(" invalid user ") != std::string_view::npos) {
        add(address, words_("log.refused", words_("log.other_account")), true, now);
    } else if (is_last_word && line.find(" authenticating user ") != std::string_view::npos) {
        add(address, words_("log.refused", words_("log.no_key")), true, now);
    } else if (std::ranges::none_of(routine_starts,
                                    [&](const char* start) { return line.starts_with(start); })) {
        add("", "sshd: " + unicode::shortened(line, 300), true, now);
    }
}

} // namespace mines::club
