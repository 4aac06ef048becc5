#include "guest.hpp"

#include "folder.hpp"
#include "game/store/files.hpp"
#include "game/store/guest_settings.hpp"
#include "library/unicode/typed.hpp"

namespace mines::club {

Guest::Guest(std::filesystem::path data_folder, std::string_view words)
    : data_folder_(std::move(data_folder)), words_(unicode::folded(words)),
      asks_for_speech_((words_ + ' ').starts_with("spoken ")) {
    words_.erase(0, asks_for_speech_ ? std::string_view("spoken").size() : 0);
}

std::optional<request::Request> Guest::request() const {
    using enum request::Kind;
    if (words_.empty()) {
        return std::nullopt;
    }
    const std::optional<request::Kind> kind = request::kind_of(words_);
    // An option among the words would otherwise be explained as a bad level or pattern.
    if (kind && kind != resume && kind != open_table && words_.find(" -") == std::string::npos) {
        return request::parse_line(words_);
    }
    try {
        return request::Request{play, parse_level(unicode::trimmed(words_))};
    } catch (const Fault&) {
        throw Fault("usage.only_a_level");
    }
}

void Guest::come_online(store::Profile& profile) {
    try {
        store::make_database_file(online_file(data_folder_));
    } catch (const Fault&) { // The game meets the same trouble, and shows it.
    }
    online_.emplace(online_file(data_folder_)).join(profile.player);
    profile.is_guest = true;
}

bool Guest::asks_for_link() const {
    return unicode::trimmed(words_) == "link";
}

std::vector<std::string> Guest::others_online(const store::Profile& profile) const {
    std::vector<std::string> names = online_ ? online_->others() : std::vector<std::string>();
    std::erase_if(names,
                  [&](const std::string& one) { return one.empty() || one == profile.player; });
    std::ranges::sort(names);
    names.erase(std::ranges::unique(names).begin(), names.end());
    return names;
}

std::string Guest::welcome() const {
    return welcome_in(data_folder_);
}

void Guest::keep(store::Profile& profile, const settings::Assignment& setting) {
    profile.saves.add({[player = profile.player, setting](store::Store& store) {
        store::GuestSettings(store, player).keep({setting.is_key, setting.name, setting.value});
    }});
}

} // namespace mines::club
