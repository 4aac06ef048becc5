#include "files.hpp"

#include "formats/limits.hpp"
#include "mines/core/fault.hpp"
#include "mines/core/random.hpp"
#include "system/disk.hpp"

#include <cerrno>
#include <cstring>
#include <fstream>

namespace mines::cli {

std::filesystem::path path_of(const std::string& name) {
    return std::u8string(name.begin(), name.end());
}

std::string file_name(const std::filesystem::path& path) {
    const std::u8string name = path.u8string();
    return {name.begin(), name.end()};
}

std::string read_file(const std::string& name) {
    const std::filesystem::path path = path_of(name);
    const Fault too_large = Fault("file.too_large", formats::largest_file_mib).in_file(name);
    std::error_code error;
    if (std::filesystem::is_directory(path, error)) {
        throw Fault("file.is_folder").in_file(name);
    }
    if (std::filesystem::file_size(path, error) > formats::largest_file && !error) {
        throw Fault(too_large);
    }
    std::ifstream file(path, std::ios::binary);
    std::string bytes;
    // A pipe or a device has no size to ask for, so the limit is checked again on the way.
    for (std::string block(65536, '\0'); file;) {
        file.read(block.data(), std::ssize(block));
        bytes.append(block, 0, file.gcount());
        if (bytes.size() > formats::largest_file) {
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
    write_file(name, overwrite, [&](const std::filesystem::path& draft) {
        std::ofstream file(draft, std::ios::binary);
        file.write(bytes.data(), std::ssize(bytes));
        file.close();
        if (!file) {
            throw Fault("file.cannot_write", std::strerror(errno)).in_file(name);
        }
    });
}

void write_file(const std::string& name, bool overwrite,
                const std::function<void(const std::filesystem::path&)>& make) {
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
    const fs::path draft =
        path.parent_path() / (".minesweeper-" + std::to_string(seed_from_clock()));

    const std::shared_ptr<void> tidy(nullptr, [&](void*) {
        std::error_code gone;
        fs::remove(draft, gone);
    });
    make(draft);
    error = system::sync_to_disk(draft);
    if (!error && replaces) {
        fs::permissions(draft, fs::status(path, error).permissions(), error);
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
    (void)system::sync_to_disk(draft.parent_path() / "."); // Not every disk can sync a folder.
}

} // namespace mines::cli
