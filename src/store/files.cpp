#include "files.hpp"

#include "mines/core/fault.hpp"

#include <fstream>

namespace mines::store {
namespace {

namespace fs = std::filesystem;

/// SQLite gives the log and its index the file's own mode, so this one choice serves all three.
fs::perms shared_rights(fs::perms folder) {
    const auto has = [&](fs::perms right) { return (folder & right) != fs::perms::none; };
    fs::perms rights = fs::perms::none;
    if (has(fs::perms::group_write) && !has(fs::perms::sticky_bit)) { // Such as /tmp.
        rights = fs::perms::group_read | fs::perms::group_write;
        rights |= has(fs::perms::others_write) ? fs::perms::others_read | fs::perms::others_write
                                               : rights;
    }
    return rights;
}

} // namespace

bool make_database_file(const fs::path& file) {
    const fs::path folder = file.parent_path();
    std::error_code error;
    const bool is_new = fs::create_directories(folder, error);
    if (error) {
        throw Fault("store.no_folder", error.message());
    }
    // From here on a failure needs no word of its own, since opening the database meets it too.
    if (is_new) {
        fs::permissions(folder, fs::perms::owner_all, error);
    }
    // An index without its file belongs to one that was moved away. It is looked for first, so that
    // one which another player is making at this moment is never taken for that.
    const fs::path index = fs::path(file) += "-shm";
    const bool has_index = fs::exists(index, error);
    if (fs::exists(file, error)) {
        return false;
    }
    if (has_index) {
        fs::remove(index, error);
        fs::remove(log_of(file), error);
    }
    std::ofstream(file, std::ios::app).close();
    fs::permissions(file, shared_rights(fs::status(folder, error).permissions()),
                    fs::perm_options::add, error);
    return !error;
}

fs::path log_of(const fs::path& file) {
    return fs::path(file) += "-wal";
}

} // namespace mines::store
