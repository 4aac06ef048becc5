#include "backup.hpp"

#include "game/store/database.hpp"
#include "game/store/files.hpp"
#include "platform/os/files.hpp"

#include <map>

namespace mines::club {
namespace {

namespace fs = std::filesystem;

/// In the data folder. Nothing else is ever unpacked, whatever a database says.
constexpr std::array files_of_a_club{"club/host_key", "club/host_key.pub", "club/code",
                                     "welcome.txt"};

} // namespace

bool back_up(store::Store& store, const fs::path& file, bool overwrite) {
    store::Database* const database = store.reader();
    if (database == nullptr) {
        throw Fault("club.nothing_stored");
    }
    std::map<std::string, std::string> files;
    for (const char* const name : files_of_a_club) {
        // Root must not follow a link that the club's account has made.
        const fs::path path = fs::canonical(store.file().parent_path()) / name;
        if (std::error_code missing;
            fs::canonical(path, missing) == path && fs::is_regular_file(path, missing)) {
            files[name] = os::read_file(os::file_name(path));
        }
    }
    const bool is_club =
        files.contains(files_of_a_club[0]) || database->number("SELECT 1 FROM club_files");
    const auto add_files = [&](store::Database& copy) {
        for (const auto& [name, bytes] : files) {
            copy.run("INSERT OR IGNORE INTO club_files VALUES (?, ?)", name, store::Blob{bytes});
        }
    };
    store::write_copy(*database, file, overwrite,
                      is_club ? add_files : std::function<void(store::Database&)>());
    return is_club;
}

void unpack_backup(store::Store& store) {
    store::Database& database = store.writer();
    if (!database.number("SELECT 1 FROM club_files")) {
        return;
    }
    for (const char* const name : files_of_a_club) {
        if (store::Query row = database.query("SELECT bytes FROM club_files WHERE name = ?", name);
            row.next()) {
            const fs::path path = store.file().parent_path() / name;
            os::write_file(os::file_name(path), row.bytes(0), true);
            fs::permissions(path, fs::perms::owner_read | fs::perms::owner_write);
        }
    }
    // Others may be able to read the database, so the key must not linger in its free pages.
    database.run_script(
        "PRAGMA secure_delete = ON; DELETE FROM club_files; PRAGMA secure_delete = OFF");
}

} // namespace mines::club
