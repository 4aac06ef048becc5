#include "files.hpp"

#include "database.hpp"
#include "mines/core/fault.hpp"
#include "platform/os/disk.hpp"
#include "platform/os/files.hpp"

#include <algorithm>
#include <array>

namespace mines::store {
namespace {

namespace fs = std::filesystem;

constexpr std::array log_endings{"-wal", "-journal"};
constexpr std::array all_endings{"", "-wal", "-journal", "-shm"};

bool has_bytes(const fs::path& file) {
    std::error_code missing;
    return fs::file_size(file, missing) > 0 && !missing;
}

/// A group shares a folder that it may write to, or that hands its group on to new files.
fs::perms rights_in(const fs::path& folder) {
    std::error_code unknown;
    const fs::perms mode = fs::status(folder, unknown).permissions();
    const auto has = [&](fs::perms right) { return !unknown && (mode & right) == right; };
    if (has(fs::perms::sticky_bit)) { // Such as /tmp.
        return fs::perms{0600};
    }
    if (has(fs::perms::group_write)) {
        return has(fs::perms::others_write) ? fs::perms{0666} : fs::perms{0660};
    }
    return has(fs::perms::set_gid) ? fs::perms{0640} : fs::perms{0600};
}

/// The first of NAME, NAME.2, NAME.3 and so on that is not taken.
fs::path free_name(const fs::path& name) {
    fs::path numbered = name;
    std::error_code unknown;
    for (int number = 2; fs::exists(numbered, unknown); ++number) {
        numbered = fs::path(name) += '.' + std::to_string(number);
    }
    return numbered;
}

} // namespace

fs::path database_in(const fs::path& folder) {
    return folder.empty() ? folder : folder / "games.sqlite";
}

fs::path log_of(const fs::path& file) {
    return fs::path(file) += "-wal";
}

bool has_log(const fs::path& file) {
    return std::ranges::any_of(
        log_endings, [&](const char* ending) { return has_bytes(fs::path(file) += ending); });
}

std::vector<fs::path> set_orphaned_logs_aside(const fs::path& file) {
    std::vector<fs::path> kept;
    // The log's index holds no games, but players of the old file may still be using it.
    for (const std::string_view ending : {"-shm", log_endings[0], log_endings[1]}) {
        const fs::path log = fs::path(file) += ending;
        std::error_code error;
        // The log is tested first, so one that is being made with a new file never looks orphaned.
        const auto is_orphaned = [&] { return fs::exists(log, error) && !has_bytes(file); };
        if (!is_orphaned() || (ending == "-journal" && fs::exists(file, error))) {
            continue; // A new file's first write has a journal while the file is still empty.
        }
        const os::FileLock turn = os::lock_file(log);
        if (!is_orphaned()) {
            continue;
        }
        if (ending == "-shm" || !has_bytes(log)) {
            fs::remove(log, error);
        } else {
            kept.push_back(free_name(fs::path(log) += ".kept"));
            fs::rename(log, kept.back(), error);
        }
        if (error) {
            throw Fault("store.read_only");
        }
    }
    return kept;
}

bool make_database_file(const fs::path& file) {
    const fs::path folder = file.parent_path();
    std::error_code error;
    const bool is_new_folder = fs::create_directories(folder, error);
    if (error) {
        throw Fault("store.no_folder", error.message());
    }
    // From here on a failure needs no word of its own, since opening the database meets it too.
    if (is_new_folder) {
        fs::permissions(folder, fs::perms::owner_all, error);
    }
    const fs::perms rights = rights_in(folder);
    if (os::make_private_file(file)) {
        fs::permissions(file, rights, error); // SQLite copies these rights to its logs.
        return true;
    }
    for (const char* ending : all_endings) {
        const fs::path part = fs::path(file) += ending;
        if (const fs::perms mode = fs::status(part, error).permissions();
            !error && (mode & rights) != mode) {
            fs::permissions(part, mode & rights, error);
        }
    }
    return false;
}

void write_copy(Database& database, const fs::path& file, bool overwrite,
                const std::function<void(Database&)>& add_secrets) {
    const std::string name = os::file_name(file);
    if (has_log(file)) { // SQLite would play that log into the new file.
        throw Fault("file.has_log").in_file(name);
    }
    try {
        constexpr fs::perms own{0600};
        if (std::error_code missing;
            add_secrets && overwrite && fs::is_regular_file(file, missing)) {
            fs::permissions(file,
                            fs::status(file).permissions() & own); // The copy takes these over.
        }
        os::write_file(name, overwrite,
                       add_secrets ? own : rights_in(fs::absolute(file).parent_path()),
                       [&](const fs::path& draft) {
                           database.copy_to(draft);
                           if (add_secrets) {
                               Database copy(draft, Database::Access::shared, {});
                               add_secrets(copy);
                           }
                       });
    } catch (const Fault& fault) {
        throw fault.cause.starts_with("store.") ? fault : fault.in_file(name);
    }
}

void set_aside(const fs::path& file) {
    const fs::path aside = free_name(file);
    for (const char* ending : all_endings) {
        std::error_code missing;
        fs::rename(fs::path(file) += ending, fs::path(aside) += ending, missing);
    }
}

void refuse_own_file(const fs::path& database, const std::string& name) {
    const fs::path path = os::path_of(name);
    for (const char* ending : all_endings) {
        const fs::path own = fs::path(database) += ending;
        std::error_code missing;
        if (fs::equivalent(path, own, missing) ||
            (path.filename() == own.filename() &&
             fs::equivalent(fs::absolute(path).parent_path(), own.parent_path(), missing))) {
            throw Fault("file.is_database").in_file(name);
        }
    }
}

} // namespace mines::store
