#include "preferences.hpp"

#include "club/folder.hpp"
#include "game/store/files.hpp"
#include "game/store/guest_settings.hpp"
#include "game/words/words.hpp"
#include "library/unicode/typed.hpp"
#include "platform/os/environment.hpp"
#include "platform/os/files.hpp"

namespace mines::commands {
namespace {

namespace fs = std::filesystem;

std::string default_config_file() {
    const std::string folder = os::config_folder();
    return folder.empty() ? "" : os::file_name(os::path_of(folder) / "config.toml");
}

/// A file that is not there yet is an empty one.
std::string read_small_file(const std::string& name) {
    std::error_code error;
    if (!fs::exists(os::path_of(name), error)) {
        return "";
    }
    std::string bytes = os::read_file(name);
    if (bytes.size() > settings::largest_config) {
        throw Fault("config.too_large", settings::largest_config >> 10).in_file(name);
    }
    return bytes;
}

/// Runs `work(found)`, and adds the faults that it finds or throws to `mistakes`, under this file.
template <class Work>
void note_mistakes(std::vector<Fault>& mistakes, const std::string& name, Work work) {
    std::vector<Fault> found;
    try {
        work(found);
    } catch (const Fault& fault) {
        found.push_back(fault);
    }
    for (const Fault& fault : found) {
        mistakes.push_back(fault.in_file(name));
    }
}

void add_themes(Preferences& preferences) {
    std::error_code error;
    const fs::path folder = os::path_of(preferences.file).parent_path() / "themes";
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
        if (unicode::folded(os::file_name(entry.path().extension())) == ".toml") {
            const std::string name = os::file_name(entry.path().stem());
            note_mistakes(
                preferences.mistakes, os::file_name(entry.path()), [&](std::vector<Fault>& found) {
                    preferences.themes.add(name, read_small_file(os::file_name(entry.path())));
                    (void)preferences.themes.load(name, 256, &found);
                });
        }
    }
}

void apply_options(const Arguments& arguments, const settings::Available& available,
                   settings::Settings& settings) {
    arguments.exclude("--allow-guess", {"--no-guess", "--grade", "--fair", "--strict"});
    arguments.exclude("--fair", {"--no-guess", "--grade", "--strict"});
    arguments.exclude("--strict", {"--no-guess", "--grade"});
    settings.theme = arguments.choice("--theme", available.themes).value_or(settings.theme);
    settings.language = arguments.choice("--lang", available.languages).value_or(settings.language);
    settings.first_click = arguments.first_click().value_or(settings.first_click);
    settings.player = arguments.player().value_or(settings.player);
    settings.ascii |= arguments.has("--ascii");
    settings.question_marks |= arguments.has("--question-marks");
    for (const auto& [option, dealing] : {std::pair{"--allow-guess", Dealing::plain},
                                          {"--no-guess", Dealing::no_guess},
                                          {"--fair", Dealing::fair},
                                          {"--strict", Dealing::strict}}) {
        settings.dealing = arguments.has(option) ? dealing : settings.dealing;
    }
    settings.dealing = arguments.grade().value_or(settings.dealing);
}

/// The host's settings with the guest's changes, read as one file, so that they are checked as one.
/// What no longer fits, such as a theme that is gone, falls back without a word.
settings::Settings with_guests_changes(const settings::Settings& hosts,
                                       const std::vector<store::GuestSetting>& changes,
                                       const settings::Available& available) {
    std::string file;
    const auto write = [&](settings::Assignment assignment) {
        for (const store::GuestSetting& change : changes) {
            if (change.is_key == assignment.is_key && change.name == assignment.name) {
                assignment.value = change.value;
            }
        }
        file += assignment.line() + '\n';
    };
    for (const settings::SettingInfo& setting : settings::setting_table(available)) {
        write(settings::assignment_of(hosts, setting));
    }
    file += "[keys]\n";
    for (const settings::ActionInfo& action : settings::actions()) {
        write(settings::assignment_of(hosts, action));
    }
    std::vector<Fault> passed_over;
    settings::Settings guests = settings::read_config(file, available, passed_over);
    guests.player = hosts.player;
    return guests;
}

std::vector<store::GuestSetting> guests_changes(const Arguments& arguments,
                                                const settings::Settings& hosts) {
    try {
        store::Store store(data_folder_of(arguments));
        store.set_patience(Millis(200));
        return store::GuestSettings(store, player_of(hosts)).all();
    } catch (const Fault&) { // The game meets the same trouble, and shows it.
        return {};
    }
}

} // namespace

std::filesystem::path data_folder_of(const Arguments& arguments) {
    const std::optional<std::string> given = arguments.text("--data-dir");
    const fs::path own = os::path_of(given.value_or(os::data_folder()));
    const fs::path club = served_folder_for(arguments);
    std::error_code unknown;
    return club.empty() || fs::exists(store::database_in(own), unknown) ? own : club;
}

std::filesystem::path served_folder_for(const Arguments& arguments) {
    constexpr std::array<std::string_view, 6> for_hosts{"players", "backup", "unrank",
                                                        "history", "scores", "stats"};
    return std::ranges::count(for_hosts, arguments.command().name) > 0 &&
                   !arguments.has("--data-dir")
               ? club::signposted_in(os::path_of(os::data_folder()))
               : fs::path();
}

std::string player_of(const settings::Settings& settings) {
    return settings.player.empty() ? os::login_name() : settings.player;
}

Preferences::Preferences(const Arguments& arguments, const club::Guest* guest)
    : file(arguments.text("--config").value_or(default_config_file())) {
    if (arguments.has("--config")) {
        store::refuse_own_file(store::database_in(data_folder_of(arguments)), file);
    }
    if (!file.empty()) {
        add_themes(*this);
        note_mistakes(mistakes, file, [&](std::vector<Fault>& found) {
            if (const std::string bytes = read_small_file(file); !bytes.empty()) {
                settings = settings::read_config(bytes, available(), found);
            }
        });
    }
    apply_options(arguments, available(), settings);
    if (guest != nullptr) {
        settings.player = guest->name.value_or(settings.player);
        if (const auto changes = guests_changes(arguments, settings); !changes.empty()) {
            settings = with_guests_changes(settings, changes, available());
        }
    }
}

settings::Available Preferences::available() const {
    return {themes.names(), words::languages()};
}

void Preferences::keep(const settings::Assignment& assignment) const {
    if (file.empty()) {
        throw Fault("config.no_home");
    }
    std::error_code reported_by_write;
    if (fs::create_directories(os::path_of(file).parent_path(), reported_by_write)) {
        os::sync_folders_above(os::path_of(file).parent_path());
    }
    try {
        os::write_file(file, settings::with_assignment(read_small_file(file), assignment), true);
    } catch (const Fault& fault) {
        throw fault.in_file(file);
    }
}

std::string system_language() {
    const std::string language = os::locale_language();
    return language != "en" && os::adopt_locale() ? language : "en";
}

} // namespace mines::commands
