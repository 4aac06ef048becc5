#include "files.hpp"

#include "disk.hpp"
#include "draft.hpp"
#include "mines/core/fault.hpp"

#include <cerrno>
#include <cstring>
#include <fstream>

namespace mines::os {

std::filesystem::path path_of(const std::string& name) {
    return std::u8string(name.begin(), name.end());
}

std::string file_name(const std::filesystem::path& path) {
    const std::u8string name = path.u8string();
    return {name.begin(), name.end()};
}

std::string read_file(const std::string& name) {
    const std::filesystem::path path = path_of(name);
    const Fault too_large = Fault("file.too_large", largest_file_mib).in_file(name);
    std::error_code error;
    if (std::filesystem::is_directory(path, error)) {
        throw Fault("file.is_folder").in_file(name);
    }
    if (std::filesystem::file_size(path, error) > largest_file && !error) {
        throw Fault(too_large);
    }
    std::ifstream file(path, std::ios::binary);
    std::string bytes;
    // A pipe or a device has no size to ask for, so the limit is checked again on the way.
    for (std::string block(65536, '\0'); file;) {
        file.read(block.data(), std::ssize(block));
        bytes.append(block, 0, file.gcount());
        if (bytes.size() > largest_file) {
            throw Fault(too_large);
        }
    }
    if (!file.eof()) {
        throw Fault("file.cannot_read", std::strerror(errno)).in_file(name);
    }
    return bytes;
}

void check_can_write(const std::string& name, bool overwrite) {
    namespace fs = std::filesystem;
    const fs::path path = path_of(name);
    std::error_code ignored;
    if (!overwrite && fs::exists(fs::symlink_status(path, ignored))) {
        throw Fault("export.exists").in_file(name);
    }
    if (path.has_parent_path() && !fs::is_directory(path.parent_path(), ignored)) {
        throw Fault("export.no_folder").in_file(name);
    }
}

void write_file(const std::string& name, std::string_view bytes, bool overwrite) {
    write_file(name, overwrite, std::filesystem::perms{0666},
               [&](const std::filesystem::path& draft) {
                   std::ofstream file(draft, std::ios::binary);
                   file.write(bytes.data(), std::ssize(bytes));
                   file.close();
                   if (!file) {
                       throw Fault("file.cannot_write", std::strerror(errno)).in_file(name);
                   }
               });
}

void write_file(const std::string& name, bool overwrite, std::filesystem::perms rights,
                const std::function<void(const std::filesystem::path&)>& fill) {
    namespace fs = std::filesystem;
    std::error_code error;
    const bool replaces = overwrite && fs::is_regular_file(path_of(name), error);
    if (!replaces &&
        fs::exists(path_of(name), error)) { // Such as a device, which a rename would replace.
        throw Fault(overwrite ? "export.not_a_file" : "export.exists").in_file(name);
    }
    if (replaces && !std::ofstream(path_of(name), std::ios::app)) { // A rename would not ask.
        throw Fault("file.cannot_write", std::strerror(errno)).in_file(name);
    }
    // A link is followed, not replaced: people keep their settings behind one.
    const fs::path path = replaces ? fs::canonical(path_of(name), error) : path_of(name);
    rights = replaces ? fs::status(path, error).permissions() : rights;
    const fs::path folder = path.has_parent_path() ? path.parent_path() : ".";
    const Draft held(folder, rights | fs::perms::owner_read | fs::perms::owner_write, error);
    const fs::path& draft = held.path();
    if (!error) {
        fill(draft);
        error = sync_to_disk(draft);
    }
    if (!error && replaces) {
        fs::permissions(draft, rights, error);
    }
    if (!error && !overwrite) {
        // Unlike a rename, a link fails if the name has been taken meanwhile. Not every disk has
        // them.
        fs::create_hard_link(draft, path, error);
        if (std::error_code unknown; error && !fs::exists(path, unknown)) {
            fs::rename(draft, path, error);
        }
    } else if (!error) {
        fs::rename(draft, path, error);
    }
    if (error) {
        throw Fault("file.cannot_write", error.message()).in_file(name);
    }
    (void)sync_to_disk(folder); // Not every disk can sync a folder.
}

void sync_folders_above(const std::filesystem::path& file) {
    std::error_code unknown;
    for (auto path = std::filesystem::canonical(file, unknown); path.has_relative_path();) {
        path = path.parent_path();
        (void)sync_to_disk(path);
    }
}

} // namespace mines::os
